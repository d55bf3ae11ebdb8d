package org.fangkuai.bot.eval;

import org.fangkuai.board.Board;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.PieceTables;

/**
 * Recognises covered cells that belong to a T-spin or perfect clear setup, and edits them out of a bitboard so that
 * they are not scored as holes.
 */
final class SetupPatterns {
    private static final int PERFECT_CLEAR_ROWS = 4;

    private SetupPatterns() {}

    /**
     * Fills one cell under an overhang, if a piece can slide in there and whole pieces can still fill the lowest four
     * rows exactly. Returns the number of cells filled, 0 or 1.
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
     * Finds one T-spin setup around a well, where a notch in the well's wall takes an arm of the T, and a roof over the
     * well kicks the T down. Fills the notches, removes the roof, and returns the number of notches.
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

    /**
     * Returns a column with its roof removed, if it has one. A roof is one cell thick, lies over at least four empty
     * cells, and has room beside it for the T to slide under.
     */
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

    /**
     * Returns the highest gap in a well's wall as a mask, if the gap is one or two cells high and the well goes deeper.
     * Otherwise returns 0.
     */
    private static long notch(long[] columns, int wall, long well) {
        if (wall < 0 || wall >= Board.WIDTH) {
            return 0;
        }
        int top = Bitboard.height(holes(columns[wall]));
        int bottom = Bitboard.height(columns[wall] & (1L << top) - 1);
        return top - bottom <= 2 && bottom > Bitboard.height(well) ? (1L << top) - (1L << bottom) : 0;
    }
}
