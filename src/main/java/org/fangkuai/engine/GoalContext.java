package org.fangkuai.engine;

import org.fangkuai.board.Board;
import org.fangkuai.board.Row;

/** What a {@link Goal} may see of its game, and do to it. */
public interface GoalContext {
    Board board();

    Counters counters();

    /** A number from 0 to {@code bound - 1}, from the game's garbage stream. */
    int nextInt(int bound);

    /** Pushes a row in from below. A falling piece that it reaches is pushed up. */
    void raise(Row row);

    /** Replaces the stack. If a falling piece no longer fits, the game is lost. */
    void setBoard(Board board);

    /** Ends the game as a success. */
    void finish();

    /** Ends the game because the goal can no longer be reached. */
    void fail();
}
