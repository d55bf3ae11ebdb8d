package org.fangkuai.bot;

import org.fangkuai.board.Well;

/** The well as the bot computes with it: a {@code long} a column, with the floor in the lowest bit. */
final class Columns {
    private Columns() {}

    static long[] of(Well well) {
        long[] columns = new long[Well.WIDTH];
        for (int y = 0; y < well.height(); y++) {
            for (int x = 0; x < Well.WIDTH; x++) {
                columns[x] |= well.isFree(x, y) ? 0 : 1L << y;
            }
        }
        return columns;
    }

    static int height(long column) {
        return Long.SIZE - Long.numberOfLeadingZeros(column);
    }

    /** A bit for each full row. */
    static long fullRows(long[] columns) {
        long full = -1;
        for (int x = 0; x < Well.WIDTH; x++) {
            full &= columns[x];
        }
        return full;
    }

    static void remove(long[] columns, long rows) {
        for (int x = 0; x < Well.WIDTH; x++) {
            columns[x] = without(columns[x], rows);
        }
    }

    static long without(long column, long rows) {
        long kept = column;
        for (long left = rows; left != 0; left ^= Long.highestOneBit(left)) {
            long below = Long.highestOneBit(left) - 1;
            kept = (kept & below) | (kept >>> 1 & ~below);
        }
        return kept;
    }
}
