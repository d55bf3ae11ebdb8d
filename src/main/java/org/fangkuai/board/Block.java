package org.fangkuai.board;

import org.jspecify.annotations.Nullable;

/**
 * What fills a cell of the stack.
 *
 * @param piece the piece that left it, or null for garbage
 * @param serial how many pieces were dealt before that piece, which distinguishes it from other pieces of the same type
 */
public record Block(@Nullable Piece piece, int serial) {
    public static final Block GARBAGE = new Block(null, 0);
}
