package org.fangkuai.exchange.fumen;

import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;

/**
 * A page of a fumen.
 *
 * @param board the stack before the piece locks
 * @param locks false if the piece is only shown, as in one frame of its fall
 */
public record Page(Board board, Optional<Placement> piece, String comment, boolean locks) {
    public Page(Board board, Optional<Placement> piece, String comment) {
        this(board, piece, comment, true);
    }
}
