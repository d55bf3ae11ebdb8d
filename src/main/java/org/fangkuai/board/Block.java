package org.fangkuai.board;

import org.jspecify.annotations.Nullable;

/**
 * What fills a cell of the stack.
 *
 * @param piece the piece that left it, or null for garbage
 * @param serial how many pieces were dealt before that piece, which tells it from others of its kind
 */
public record Block(@Nullable Piece piece, int serial) {
    public static final Block GARBAGE = new Block(null, 0);
}
