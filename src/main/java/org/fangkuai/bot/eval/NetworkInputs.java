package org.fangkuai.bot.eval;

import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveGenerators;

/**
 * Describes a position to the {@link Network}, as the list of inputs that are on. Each kind of fact has a range of inputs,
 * one for each value that it can take. Any change here needs a newly trained network.
 */
public final class NetworkInputs {
    /** Rows above these are not described. */
    private static final int ROWS = 24;

    private static final int KINDS = 7;
    private static final int ALL_BAGS = 1 << KINDS;
    private static final int ROW_PATTERNS = 1 << Board.WIDTH;

    private static final int HEIGHTS = 0;
    private static final int STEPS = HEIGHTS + Board.WIDTH * (ROWS + 1);
    private static final int ROW_CELLS = STEPS + (Board.WIDTH - 2) * 9 * 9;
    private static final int ROOF_PLACES = ROW_CELLS + 2 * ROW_PATTERNS;
    private static final int ROOF_SHAPES = ROOF_PLACES + Board.WIDTH * 8 * 4;
    private static final int T_SLOTS = ROOF_SHAPES + 3 * 3 * 7 * 7 * 4;
    private static final int WELL = T_SLOTS + TSlots.KINDS * 3;
    private static final int SIZE = WELL + Board.WIDTH * 9;
    private static final int HOLD = SIZE + (ROWS + 1) * 4;
    private static final int BAG = HOLD + KINDS * 2;
    private static final int COMBO = BAG + ALL_BAGS;
    private static final int INCOMING = COMBO + 10;

    /** The number of inputs. */
    public static final int COUNT = INCOMING + 13;

    /** The most that can be on at once. */
    public static final int MAX_ON = 5 * Board.WIDTH + ROWS + 6;

    private static final int ROWS_PER_WORD = 6;

    private final int[] on = new int[MAX_ON];
    private final int[] heights = new int[Board.WIDTH];

    /** For six cells of a column, the same cells ten bits apart. This turns columns into rows. */
    private final long[] spread = IntStream.range(0, 1 << ROWS_PER_WORD)
            .mapToLong(cells -> IntStream.range(0, ROWS_PER_WORD)
                    .mapToLong(y -> (long) (cells >> y & 1) << (y * Board.WIDTH))
                    .sum())
            .toArray();

    private final int tKind;
    private int count;

    public NetworkInputs(MoveGenerators generators) {
        tKind = generators.of(generators.rules().rotation().spawnShape(Piece.T));
    }

    /** The inputs of the position that was last described. The array is reused. */
    public int[] on() {
        return on;
    }

    /** Describes a position, and returns how many inputs are on. */
    public int describe(SearchState at) {
        count = 0;
        long[] columns = at.columns;
        long anyCell = 0;
        long rowsWithHoles = 0;
        int columnsWithHoles = 0;
        int cells = 0;
        for (int x = 0; x < Board.WIDTH; x++) {
            heights[x] = Bitboard.height(columns[x]);
            long holes = Bitboard.holes(columns[x]);
            anyCell |= columns[x];
            rowsWithHoles |= holes;
            columnsWithHoles |= Long.signum(holes) << x;
            cells += Long.bitCount(columns[x]);
        }
        int highest = Math.min(ROWS, Bitboard.height(anyCell));
        surface();
        rows(columns, highest, rowsWithHoles);
        int nearnessOfT = at.held == tKind ? 2 : at.bag >> tKind & 1;
        for (int left = columnsWithHoles; left != 0; left &= left - 1) {
            roof(columns, Integer.numberOfTrailingZeros(left), nearnessOfT);
        }
        well(columns);
        // The remainder says after how many lines a perfect clear can come.
        on[count++] = SIZE + highest * 4 + cells % 4;
        on[count++] = HOLD + Math.max(0, at.held) * 2 + (at.backToBack ? 1 : 0);
        on[count++] = BAG + at.bag % ALL_BAGS;
        on[count++] = COMBO + Math.min(9, at.combo);
        on[count++] = INCOMING + Math.min(12, at.incoming);
        return count;
    }

    /** Each column's height, and the two steps between each three neighbours. */
    private void surface() {
        for (int x = 0; x < Board.WIDTH; x++) {
            on[count++] = HEIGHTS + x * (ROWS + 1) + Math.min(ROWS, heights[x]);
        }
        for (int x = 0; x < Board.WIDTH - 2; x++) {
            int first = within(heights[x + 1] - heights[x], -4, 4);
            int second = within(heights[x + 2] - heights[x + 1], -4, 4);
            on[count++] = STEPS + (x * 9 + first) * 9 + second;
        }
    }

    /** Each row's cells, and whether one of its gaps is covered. */
    private void rows(long[] columns, int highest, long rowsWithHoles) {
        for (int bottom = 0; bottom < highest; bottom += ROWS_PER_WORD) {
            long rows = 0;
            for (int x = 0; x < Board.WIDTH; x++) {
                rows |= spread[(int) (columns[x] >>> bottom) & (spread.length - 1)] << x;
            }
            for (int y = bottom; y < Math.min(highest, bottom + ROWS_PER_WORD); y++, rows >>>= Board.WIDTH) {
                on[count++] = ROW_CELLS + 2 * ((int) rows & (ROW_PATTERNS - 1)) + (int) (rowsWithHoles >>> y & 1);
            }
        }
    }

    /** A column's highest hole: how deep it lies, what is beside it, and whether it makes a T-slot. */
    private void roof(long[] columns, int x, int nearnessOfT) {
        int underside = Bitboard.height(Bitboard.holes(columns[x]));
        int thickness = heights[x] - underside;
        int gap = underside - Bitboard.height(columns[x] & ((1L << underside) - 1));
        on[count++] = ROOF_PLACES + (x * 8 + within(thickness, 1, 8)) * 4 + within(gap, 1, 4);

        // The shape is described from its lower side, so that it is the same as its mirror image.
        int side = heightAt(x - 1) <= heightAt(x + 1) ? -1 : 1;
        int shape = within(thickness, 1, 3) * 3 + within(gap, 1, 3);
        shape = shape * 7 + within(heightAt(x + side) - underside, -4, 2);
        shape = shape * 7 + within(heightAt(x + 2 * side) - underside, -3, 3);
        on[count++] = ROOF_SHAPES + shape * 4 + within(heightAt(x - side) - underside, -1, 2);

        int slot = TSlots.under(columns, x, underside);
        if (slot != TSlots.NONE) {
            on[count++] = T_SLOTS + slot * 3 + nearnessOfT;
        }
    }

    /** The lowest column, and how many rows above it are otherwise full. */
    private void well(long[] columns) {
        int well = 0;
        for (int x = 1; x < Board.WIDTH; x++) {
            well = heights[x] < heights[well] ? x : well;
        }
        long full = -1;
        for (int x = 0; x < Board.WIDTH; x++) {
            full &= x == well ? -1 : columns[x];
        }
        on[count++] = WELL + well * 9 + Math.min(8, Long.numberOfTrailingZeros(~(full >>> heights[well])));
    }

    private int heightAt(int x) {
        return x >= 0 && x < Board.WIDTH ? heights[x] : Long.SIZE;
    }

    /** Clamps a value to a range, and returns its place in that range, from 0. */
    private static int within(int value, int min, int max) {
        return Math.max(min, Math.min(max, value)) - min;
    }
}
