package org.fangkuai.engine;

import java.util.List;
import java.util.function.Consumer;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;

/** The stack of locked pieces. It handles locking, line clears, scoring and incoming garbage. */
final class LockedStack {
    private final RuleSet rules;
    private final Consumer<Event> events;
    private SeededRandom garbageRandom;
    private Board board;
    private Counters counters;
    private GarbageQueue incoming;

    LockedStack(Snapshot from, Consumer<Event> events) {
        this.events = events;
        rules = from.rules();
        garbageRandom = new SeededRandom(from.garbageRandom());
        board = from.board();
        counters = from.counters();
        incoming = from.incoming();
    }

    Board board() {
        return board;
    }

    Counters counters() {
        return counters;
    }

    GarbageQueue incoming() {
        return incoming;
    }

    SeededRandom garbageRandom() {
        return garbageRandom;
    }

    boolean fits(Placement placement) {
        return rules.bounds().fits(board, placement);
    }

    boolean overflows() {
        return board.height() > rules.bounds().rows();
    }

    void award(long points) {
        counters = counters.plus(points);
    }

    /**
     * Locks a piece, which must fit, and then updates the score, the attack and the garbage.
     *
     * @param elapsed the time played, on which a console's entry delay depends
     * @return when the next piece is due
     */
    long lock(ActivePiece piece, int serial, long now, long elapsed) {
        Placement placement = piece.placement();
        Move move = new Move(placement, rules.scoring().spin(board, placement, piece.lastMove()), false);
        Lock lock = Lock.of(rules, board, move, counters.comboState(), serial);
        Counters before = counters;
        board = lock.board();
        counters = counters.afterLock(lock.clear(), rules);

        int attack = counters.attack() - before.attack();
        int sent = Math.max(0, attack - incoming.rows().size());
        incoming = incoming.withoutOldest(attack);
        long nextPieceAt = now
                + rules.timing()
                        .entryDelay()
                        .after(elapsed, placement, lock.clear().lines());
        events.accept(new Event.Locked(now, lock, sent, nextPieceAt));
        if (counters.level(rules) > before.level(rules)) {
            events.accept(new Event.LevelReached(counters.level(rules), counters.score()));
        }
        if (lock.clear().lines() == 0) {
            letGarbageIn(now);
        }
        return nextPieceAt;
    }

    void receive(int rows, long now) {
        receive(rows, garbageRandom.nextInt(Board.WIDTH), now);
    }

    void receive(int rows, int hole, long now) {
        incoming = incoming.plus(rows, hole, now + rules.garbage().delay());
    }

    void setBoard(Board other) {
        board = other;
    }

    void restore(Checkpoint checkpoint) {
        board = checkpoint.board();
        counters = checkpoint.counters();
        garbageRandom = new SeededRandom(checkpoint.garbageRandom());
    }

    void raise(Row row) {
        board = board.raisedBy(row);
        events.accept(new Event.GarbageRose());
    }

    void empty() {
        board = Board.EMPTY;
        events.accept(new Event.BoardEmptied());
    }

    private void letGarbageIn(long now) {
        List<GarbageQueue.Waiting> ready = incoming.ready(now, rules.garbage().maxPerLock());
        ready.forEach(row -> raise(Row.garbage(row.hole())));
        incoming = incoming.withoutOldest(ready.size());
    }
}
