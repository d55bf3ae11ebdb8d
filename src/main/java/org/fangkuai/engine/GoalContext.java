package org.fangkuai.engine;

import org.fangkuai.board.Board;
import org.fangkuai.board.Row;

/** The parts of a game that a {@link Goal} may read and change. */
public interface GoalContext {
    Board board();

    Counters counters();

    /** A number from 0 to {@code bound - 1}, from the game's garbage stream. */
    int nextInt(int bound);

    /**
     * Inserts a row at the bottom of the stack. If the stack then overlaps the falling piece, the piece is pushed up.
     */
    void raise(Row row);

    /** Replaces the stack. If a falling piece no longer fits, the game is lost. */
    void setBoard(Board board);

    /** Ends the game as a success. */
    void finish();

    /** Ends the game because the goal can no longer be reached. */
    void fail();
}
