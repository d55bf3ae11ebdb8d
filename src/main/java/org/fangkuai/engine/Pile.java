package org.fangkuai.engine;

import java.util.List;
import java.util.function.Consumer;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.board.Well;
import org.fangkuai.rules.Clear;
import org.fangkuai.rules.Dice;
import org.fangkuai.rules.RuleSet;

/** The stack and what it earns: locking, clearing, scoring and garbage. */
final class Pile {
    private final RuleSet rules;
    private final Consumer<Event> events;
    private final Dice garbageDice;
    private Well well;
    private Tally tally;
    private Incoming incoming;

    Pile(Snapshot from, Consumer<Event> events) {
        this.events = events;
        rules = from.rules();
        garbageDice = new Dice(from.garbageDice());
        well = from.well();
        tally = from.tally();
        incoming = from.incoming();
    }

    Well well() {
        return well;
    }

    Tally tally() {
        return tally;
    }

    Incoming incoming() {
        return incoming;
    }

    Dice garbageDice() {
        return garbageDice;
    }

    boolean fits(Placement placement) {
        return rules.bounds().fits(well, placement);
    }

    boolean overflows() {
        return well.height() > rules.bounds().rows();
    }

    void award(long points) {
        tally = tally.plus(points);
    }

    /**
     * Sets a piece that fits, and settles all that follows from it.
     *
     * @param elapsed the time played, on which a console's entry delay depends
     * @return when the next piece is due
     */
    long lock(Falling piece, int serial, long now, long elapsed) {
        Placement placement = piece.placement();
        List<Cell> inside = placement.cells().stream()
                .filter(cell -> cell.y() < rules.bounds().rows())
                .toList();
        Well filled = well.with(inside, new Block(placement.piece(), serial));
        Clear clear = rules.scoring().judge(filled, placement, piece.lastMove(), tally.chain());
        Tally before = tally;
        well = filled.withoutFullRows();
        tally = tally.afterLock(clear, rules);

        int attack = tally.attack() - before.attack();
        int sent = Math.max(0, attack - incoming.rows().size());
        incoming = incoming.withoutOldest(attack);
        long nextPieceAt = now + rules.timing().entryDelay(elapsed, placement, clear.rows());
        events.accept(new Event.Locked(now, placement, filled, clear, sent, nextPieceAt));
        if (tally.level(rules) > before.level(rules)) {
            events.accept(new Event.LevelReached(tally.level(rules), tally.score()));
        }
        if (clear.rows() == 0) {
            letGarbageIn(now);
        }
        return nextPieceAt;
    }

    void receive(int rows, long now) {
        incoming = incoming.plus(rows, garbageDice.roll(Well.WIDTH), now);
    }

    void raise(int hole) {
        well = well.raisedBy(Row.garbage(hole));
        events.accept(new Event.GarbageRose());
    }

    void empty() {
        well = Well.EMPTY;
        events.accept(new Event.WellEmptied());
    }

    private void letGarbageIn(long now) {
        List<Incoming.Waiting> ready = incoming.ready(now);
        ready.forEach(row -> raise(row.hole()));
        incoming = incoming.withoutOldest(ready.size());
    }
}
