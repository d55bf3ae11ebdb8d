package org.fangkuai.movegen;

import org.fangkuai.board.Board;

/** Operations on the bot's form of the board: one {@code long} per column, with the bottom row in the lowest bit. */
public final class Bitboard {
    private Bitboard() {}

    public static long[] of(Board board) {
        long[] columns = new long[Board.WIDTH];
        for (int y = 0; y < board.height(); y++) {
            for (int x = 0; x < Board.WIDTH; x++) {
                columns[x] |= board.isFree(x, y) ? 0 : 1L << y;
            }
        }
        return columns;
    }

    public static int height(long column) {
        return Long.SIZE - Long.numberOfLeadingZeros(column);
    }

    /** Returns a mask with a bit set for each full row. */
    public static long fullRows(long[] columns) {
        long full = -1;
        for (int x = 0; x < Board.WIDTH; x++) {
            full &= columns[x];
        }
        return full;
    }

    public static void remove(long[] columns, long rows) {
        for (int x = 0; x < Board.WIDTH; x++) {
            columns[x] = without(columns[x], rows);
        }
    }

    public static long without(long column, long rows) {
        long kept = column;
        for (long left = rows; left != 0; left ^= Long.highestOneBit(left)) {
            long below = Long.highestOneBit(left) - 1;
            kept = (kept & below) | (kept >>> 1 & ~below);
        }
        return kept;
    }

    /** Returns the empty cells of a column that lie under a filled one. */
    public static long holes(long column) {
        return ~column & ((1L << height(column)) - 1);
    }
}
