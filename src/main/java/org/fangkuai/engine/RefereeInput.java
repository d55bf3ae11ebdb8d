package org.fangkuai.engine;

import org.fangkuai.board.Board;

/** Inputs that a match sends to a board. A player can never send these. */
public sealed interface RefereeInput extends Input {
    /** An opponent sends rows of garbage. */
    record Attack(int rows) implements RefereeInput {}

    /** An attack whose hole a room's server has chosen. It draws nothing from the board's own garbage stream. */
    record Garbage(int rows, int hole) implements RefereeInput {
        public static final int MAX_ROWS = 40;

        public Garbage {
            if (rows < 1 || rows > MAX_ROWS || hole < 0 || hole >= Board.WIDTH) {
                throw new IllegalArgumentException(rows + " rows of garbage with a hole in column " + hole);
            }
        }
    }

    /** Every opponent is out, so this board wins. */
    record Win() implements RefereeInput {}
}
