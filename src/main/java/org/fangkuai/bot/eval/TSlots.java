package org.fangkuai.bot.eval;

import org.fangkuai.board.Board;

/** Recognises the two shapes into which nearly every T-spin goes, and counts the lines that it would clear there. */
final class TSlots {
    static final int NONE = -1;

    /** A flat slot is numbered by its lines, from 0 to 2. */
    static final int FLAT = 0;

    /** An upright slot is this number plus its lines, from 0 to 3. It is the slot of a T-spin triple. */
    static final int UPRIGHT = 3;

    static final int KINDS = UPRIGHT + 4;

    private TSlots() {}

    /** Returns the kind of slot under the roof that column {@code x} has at row {@code roof}, or {@link #NONE}. */
    static int under(long[] columns, int x, int roof) {
        for (int side = -1; side <= 1; side += 2) {
            if (x + 2 * side >= 0 && x + 2 * side < Board.WIDTH) {
                int slot = Math.max(flat(columns, x, roof - 2, side), upright(columns, x, roof - 4, side));
                if (slot != NONE) {
                    return slot;
                }
            }
        }
        return NONE;
    }

    /** The T points down, with one arm under the roof. Its lowest cell is in row {@code y}. */
    private static int flat(long[] columns, int x, int y, int side) {
        boolean fits = y >= 0
                && (columns[x] >>> y & 1) != 0
                && columns[x + side] >>> y == 0
                && columns[x + 2 * side] >>> y == 1;
        return fits ? FLAT + lines(columns, x, side, 0b10L << y, 0b11L << y, 0b10L << y) : NONE;
    }

    /** The T slides under the roof, and is kicked down into a notch beside it. Its lowest cell is in row {@code y}. */
    private static int upright(long[] columns, int x, int y, int side) {
        boolean fits = y >= 0
                && (columns[x] >>> y & 0b1111) == 0
                && columns[x + side] >>> (y + 1) == 0b10
                && columns[x + 2 * side] >>> (y + 3) == 0
                && (x - side < 0 || x - side >= Board.WIDTH || (columns[x - side] >>> (y + 3) & 1) != 0);
        return fits ? UPRIGHT + lines(columns, x, side, 0b111L << y, 0b10L << y, 0) : NONE;
    }

    /** Counts the full rows once the T's cells are added to column {@code x} and the two beside it. */
    private static int lines(long[] columns, int x, int side, long near, long middle, long far) {
        long full = (columns[x] | near) & (columns[x + side] | middle) & (columns[x + 2 * side] | far);
        for (int other = 0; other < Board.WIDTH; other++) {
            full &= Math.abs(other - (x + side)) <= 1 ? -1 : columns[other];
        }
        return Long.bitCount(full);
    }
}
