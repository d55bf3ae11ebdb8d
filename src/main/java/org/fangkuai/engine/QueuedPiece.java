package org.fangkuai.engine;

import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/**
 * A piece on its way to the well.
 *
 * @param serial how many were dealt before it, which tells it from others of its kind
 */
public record QueuedPiece(Shape shape, int serial) {
    public Piece piece() {
        return shape.piece();
    }

    public Block block() {
        return new Block(shape.piece(), serial);
    }
}
