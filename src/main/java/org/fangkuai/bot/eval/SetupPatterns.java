package org.fangkuai.bot.eval;

import org.fangkuai.board.Board;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.PieceTables;

/** Takes out of some columns the covered cells that are part of a plan, so that the rest can be judged without them. */
final class SetupPatterns {
    private static final int PERFECT_CLEAR_ROWS = 4;

    private SetupPatterns() {}

    /**
     * Fills one cell under an overhang, if a piece can slide in and whole pieces can still fill the lowest four rows exactly.
     * Tells how many that was.
     */
    static int fillOverhang(long[] columns) {
        long rows = 0;
        int cells = 0;
        for (long column : columns) {
            rows |= column;
            cells += Long.bitCount(column);
        }
        for (int x = 0; x < Board.WIDTH && rows >>> PERFECT_CLEAR_ROWS == 0 && cells % PieceTables.CELLS == 0; x++) {
            long hole = Long.highestOneBit(holes(columns[x]));
            if (hole != 0 && isOpenBeside(columns, x, Bitboard.height(hole) - 1)) {
                columns[x] |= hole;
                return 1;
            }
        }
        return 0;
    }

    /**
     * A T-spin is built around a shaft: a notch in its wall takes an arm of the T, and a roof over it kicks the T down. This
     * straightens the walls of one such shaft, removes its roof, and tells how many notches it had.
     */
    static int fillNotches(long[] columns) {
        for (int x = 0; x < Board.WIDTH; x++) {
            long open = withoutRoof(columns, x);
            long left = notch(columns, x - 1, open);
            long right = notch(columns, x + 1, open);
            if ((left | right) != 0) {
                columns[x] = open;
                columns[Math.max(0, x - 1)] |= left;
                columns[Math.min(Board.WIDTH - 1, x + 1)] |= right;
                return Long.signum(left) + Long.signum(right);
            }
        }
        return 0;
    }

    /** A roof is one cell thick, lies over four empty ones, and has room beside it for the T to slide under. */
    private static long withoutRoof(long[] columns, int x) {
        long below = columns[x] ^ Long.highestOneBit(columns[x]);
        int entrance = Bitboard.height(columns[x]) - 2;
        return entrance - Bitboard.height(below) >= 3 && isOpenBeside(columns, x, entrance) ? below : columns[x];
    }

    /** Whether the two columns on one side are empty from a row upward. */
    private static boolean isOpenBeside(long[] columns, int x, int y) {
        return (x > 1 && (columns[x - 1] | columns[x - 2]) >>> y == 0)
                || (x < Board.WIDTH - 2 && (columns[x + 1] | columns[x + 2]) >>> y == 0);
    }

    private static long holes(long column) {
        return ~column & (1L << Bitboard.height(column)) - 1;
    }

    /** The highest gap in a wall, if it is one or two cells high and the shaft goes deeper. */
    private static long notch(long[] columns, int wall, long shaft) {
        if (wall < 0 || wall >= Board.WIDTH) {
            return 0;
        }
        int top = Bitboard.height(holes(columns[wall]));
        int bottom = Bitboard.height(columns[wall] & (1L << top) - 1);
        return top - bottom <= 2 && bottom > Bitboard.height(shaft) ? (1L << top) - (1L << bottom) : 0;
    }
}
