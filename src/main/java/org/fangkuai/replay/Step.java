package org.fangkuai.replay;

import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.engine.Outcome;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Spin;

/** One thing that happened on a board of a {@link MoveList}. */
public sealed interface Step {
    long time();

    record Pressed(long time, Button button) implements Step {}

    /** The next piece came in, or the piece that a hold gave back. */
    record Spawned(long time, Placement piece) implements Step {}

    /** The falling piece was shifted or rotated, fell, or was pushed up by garbage. */
    record Moved(long time, Placement to) implements Step {}

    record HardDropped(long time, Placement to) implements Step {}

    record Held(long time) implements Step {}

    /**
     * The falling piece locked where it was. The numbers are those of the program that played the game.
     *
     * @param score the game's score after the lock
     * @param attack the garbage rows that the lock was worth
     * @param sent the part of the attack that was left after cancelling
     */
    record Locked(long time, Spin spin, long score, int attack, int sent) implements Step {}

    /** The number of garbage rows that wait to rise has changed. */
    record Incoming(long time, int rows) implements Step {}

    /** A row rose from the floor. */
    record Rose(long time, Row row) implements Step {}

    /** Cells vanished, as those above the top of another program's board do. */
    record CellsLost(long time, List<Cell> cells) implements Step {}

    /** The lines that the goal still asks for, where they do not follow from the lines cleared. */
    record LinesLeft(long time, int lines) implements Step {}

    /** The game is over. Its score may include points for a piece that never locked. */
    record Ended(long time, Outcome outcome, long score) implements Step {}
}
