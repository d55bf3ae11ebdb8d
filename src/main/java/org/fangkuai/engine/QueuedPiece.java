package org.fangkuai.engine;

import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/**
 * A piece in the queue or in hold.
 *
 * @param serial how many pieces were dealt before it, which distinguishes it from other pieces of the same type
 */
public record QueuedPiece(Shape shape, int serial) {
    public Piece piece() {
        return shape.piece();
    }

    public Block block() {
        return new Block(shape.piece(), serial);
    }
}
