package org.fangkuai.stats;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Event;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Spin;

/**
 * Counts a game's {@link Finesse} faults. The count is meaningful only under the Modern rules.
 *
 * @param presses the shift and rotate presses since the falling piece spawned or came in by a hold
 * @param halfTurn whether one of those presses was a 180° rotation; only then is the player expected to use that key
 * @param faults the unnecessary presses of all pieces so far
 * @param latest the last piece that locked, unless it could not be judged
 */
public record FinesseTracker(int presses, boolean halfTurn, int faults, Optional<Judged> latest) {
    public static final FinesseTracker NONE = new FinesseTracker(0, false, 0, Optional.empty());

    /** A placement, and the presses that it took. */
    public record Judged(Placement place, int presses, boolean halfTurn) {
        public List<Finesse.Press> shortest() {
            return Finesse.shortest(place, halfTurn);
        }

        public int extra() {
            return Math.max(0, presses - shortest().size());
        }
    }

    /** Returns the last piece that locked, if it had a finesse fault. */
    public Optional<Judged> lastFault() {
        return latest.filter(judged -> judged.extra() > 0);
    }

    public int latestFaults() {
        return latest.map(Judged::extra).orElse(0);
    }

    FinesseTracker after(Event event) {
        if (event instanceof Event.Pressed press) {
            Button button = press.button();
            return button.columns() == 0 && button.quarterTurns() == 0
                    ? this
                    : new FinesseTracker(presses + 1, halfTurn || button == Button.HALF, faults, latest);
        }
        if (event instanceof Event.Locked lock) {
            Optional<Judged> judged =
                    Optional.of(new Judged(lock.piece(), presses, halfTurn)).filter(any -> isStraightDrop(lock));
            return new FinesseTracker(
                    0, false, faults + judged.map(Judged::extra).orElse(0), judged);
        }
        return event instanceof Event.Spawned ? new FinesseTracker(0, false, faults, latest) : this;
    }

    /**
     * Whether the piece could have been dropped straight in. A spin does not count, because it needs its last rotation
     * even where a straight drop would fit.
     */
    private static boolean isStraightDrop(Event.Locked lock) {
        List<Cell> cells = lock.piece().cells();
        return lock.clear().spin() == Spin.NONE
                && cells.stream()
                        .allMatch(cell ->
                                cells.contains(new Cell(cell.x(), lock.filled().heightOf(cell.x()) - 1)));
    }
}
