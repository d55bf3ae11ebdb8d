package org.fangkuai.bot.eval;

import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.rules.Spawn;

/** Scores a board as the weighted sum of its {@link Feature}s. */
public final class BoardFeatures {
    private static final int MAX_COVERED = 6;
    private static final int DEEPEST_WELL = 8;
    private static final int REACH_MARGIN = 3;
    private static final int SLOT_PATTERN = 0b101;

    private final MoveGenerators generators;
    private final int rows;
    private final float[] weights;
    private final boolean seeksSlots;
    private final boolean sumsHeights;
    private final boolean sumsWells;
    private final long[] columns = new long[Board.WIDTH];
    private final int[] heights = new int[Board.WIDTH];

    /** For each column, the greatest height at which a piece can still comfortably be shifted across it. */
    private final int[] passable = new int[Board.WIDTH];

    /** A bit for each column that has a hole. */
    private int columnsWithHoles;

    private int highest;

    BoardFeatures(MoveGenerators generators, Weights given) {
        this.generators = generators;
        rows = generators.rules().bounds().visibleRows();
        weights = given.toArray();
        seeksSlots = given.of(Feature.T_SLOT_2) != 0;
        sumsHeights = given.of(Feature.BULK) != 0 || given.of(Feature.OUT_OF_REACH) != 0;
        sumsWells = given.of(Feature.WELL_SUMS) != 0;
    }

    void setMovement(MovementLimit movement) {
        Spawn spawn = generators.rules().spawn();
        for (int x = 0; x < Board.WIDTH; x++) {
            int fallen = movement instanceof MovementLimit.Falling falling
                    ? falling.fallen().get(Math.abs(x - spawn.x()))
                    : 0;
            passable[x] = spawn.y() - 1 - fallen - REACH_MARGIN;
        }
        passable[0] = rows;
        passable[Board.WIDTH - 1] = rows;
    }

    float evaluate(SearchState at) {
        System.arraycopy(at.columns, 0, columns, 0, Board.WIDTH);
        updateHeightsAndHoles();
        Piece held = at.held == MoveGenerators.NONE ? Piece.O : generators.piece(at.held);
        float value = weighted(Feature.LANDING_HEIGHT, at.landingHeight)
                + weighted(Feature.ERODED_CELLS, at.erodedCells)
                + weighted(Feature.BACK_TO_BACK, at.backToBack ? 1 : 0)
                + weighted(Feature.T_HELD, held == Piece.T ? 1 : 0)
                + weighted(Feature.I_HELD, held == Piece.I ? 1 : 0);
        if (seeksSlots) {
            value += slots(held == Piece.T ? 2 : 1);
        }
        return value + heightValue(at.incoming) + holeValue() + surfaceValue() + (sumsWells ? wellSums() : 0);
    }

    private void updateHeightsAndHoles() {
        int found = 0;
        long all = 0;
        for (int x = Board.WIDTH - 1; x >= 0; x--) {
            long column = columns[x];
            heights[x] = Bitboard.height(column);
            all |= column;
            found = found << 1 | (int) (-(column & column + 1) >>> (Long.SIZE - 1));
        }
        columnsWithHoles = found;
        highest = Bitboard.height(all);
    }

    /**
     * Scores up to {@code max} T-slots. A slot that clears two lines is treated as already used, so that its overhang
     * is not penalised.
     */
    private float slots(int max) {
        for (int left = columnsWithHoles; left != 0 && max > 0; left &= left - 1) {
            int roof = Integer.numberOfTrailingZeros(left);
            for (int side = -1; side <= 1; side += 2) {
                int y = slotRow(roof, side);
                if (y >= 0) {
                    int cleared = spinInto(roof + side, y);
                    return weights[Feature.T_SLOT_0.ordinal() + cleared] + (cleared == 2 ? slots(max - 1) : 0);
                }
            }
        }
        return 0;
    }

    /**
     * Returns the bottom row of a T-slot whose overhang is in column {@code roof} and which opens toward {@code side},
     * or -1 if there is no such slot.
     */
    private int slotRow(int roof, int side) {
        int open = roof + 2 * side;
        int y = open >= 0 && open < Board.WIDTH ? heights[open] - 1 : -1;
        return y >= 0 && (columns[roof] >>> y & 7) == SLOT_PATTERN && y >= heights[roof + side] ? y : -1;
    }

    private int spinInto(int x, int y) {
        long full = 3L << y;
        for (int other = 0; other < Board.WIDTH; other++) {
            full &= columns[other] | (other == x ? 3L : Math.abs(other - x) == 1 ? 2L : 0) << y;
        }
        if (Long.bitCount(full) == 2) {
            for (int other = 0; other < Board.WIDTH; other++) {
                columns[other] = (columns[other] & (1L << y) - 1) | columns[other] >>> (y + 2) << y;
            }
            updateHeightsAndHoles();
        }
        return Long.bitCount(full);
    }

    private float heightValue(int incoming) {
        int bulk = 0;
        int tooHigh = 0;
        for (int x = 0; x < Board.WIDTH && sumsHeights; x++) {
            bulk += heights[x];
            tooHigh += Math.max(0, heights[x] - passable[x]);
        }
        return weighted(Feature.HEIGHT, highest)
                + weighted(Feature.BULK, bulk)
                + weighted(Feature.OUT_OF_REACH, tooHigh)
                + weighted(Feature.UPPER_HALF, Math.max(0, highest + incoming - rows / 2))
                + weighted(Feature.UPPER_QUARTER, Math.max(0, highest + incoming - rows * 3 / 4))
                + weighted(Feature.RIGHT_COLUMN, Long.bitCount(columns[Board.WIDTH - 1]))
                + weighted(Feature.LEFT_GAP, Math.max(0, heights[1] - heights[0]));
    }

    private float holeValue() {
        int holes = 0;
        int depth = 0;
        int covered = 0;
        int overhangs = 0;
        int transitions = 0;
        long holeRows = 0;
        for (int each = columnsWithHoles; each != 0; each &= each - 1) {
            int x = Integer.numberOfTrailingZeros(each);
            long column = columns[x];
            long empty = Bitboard.holes(column);
            int beside = Math.min(x == 0 ? rows : heights[x - 1], x == Board.WIDTH - 1 ? rows : heights[x + 1]);
            holes += Long.bitCount(empty);
            holeRows |= empty;
            overhangs += Long.bitCount(empty >>> beside);
            depth += Long.bitCount(column >>> Long.numberOfTrailingZeros(empty));
            transitions += 2 * Long.bitCount(empty & column >>> 1);
            for (long left = empty; left != 0; left &= left - 1) {
                covered += Math.min(MAX_COVERED, heights[x] - Long.numberOfTrailingZeros(left));
            }
        }
        return weighted(Feature.HOLES, holes)
                + weighted(Feature.ROWS_WITH_HOLES, Long.bitCount(holeRows))
                + weighted(Feature.HOLE_DEPTH, depth)
                + weighted(Feature.COVERED, covered)
                + weighted(Feature.OVERHANGS, overhangs)
                + weighted(Feature.COLUMN_TRANSITIONS, transitions);
    }

    private float surfaceValue() {
        int lowest = heights[0] << 4 | Board.WIDTH;
        int transitions = -Long.bitCount(columns[0]) - Long.bitCount(columns[Board.WIDTH - 1]);
        for (int x = 1; x < Board.WIDTH; x++) {
            lowest = Math.min(lowest, heights[x] << 4 | Board.WIDTH - x);
            transitions += Long.bitCount(columns[x] ^ columns[x - 1]);
        }
        // The well is the lowest column, or the rightmost one in a tie. It is temporarily filled to its neighbour's
        // height, so that it does not count as bumpiness.
        int well = Board.WIDTH - (lowest & 15);
        int floor = heights[well];
        long wellCells = columns[well];
        heights[well] = heights[well == 0 ? 1 : well - 1];
        columns[well] = -1;
        long fullButForWell = columns[0];
        int bumps = 0;
        int squares = 0;
        for (int x = 1; x < Board.WIDTH; x++) {
            int step = heights[x] - heights[x - 1];
            fullButForWell &= columns[x];
            bumps += Math.abs(step);
            squares += step * step;
        }
        heights[well] = floor;
        columns[well] = wellCells;
        int depth = Math.min(DEEPEST_WELL, Long.numberOfTrailingZeros(~(fullButForWell >>> heights[well])));
        return weighted(Feature.ROW_TRANSITIONS, transitions)
                + weighted(Feature.BUMPINESS, bumps)
                + weighted(Feature.BUMPINESS_SQUARED, squares)
                + weighted(Feature.WELL_DEPTH, depth)
                + weighted(Feature.READY_FOR_QUAD, depth >= 4 ? 1 : 0)
                + weighted(Feature.WELL_INSET, Math.min(3, Math.min(well, Board.WIDTH - 1 - well)));
    }

    /** Each cell of a well counts once for itself and once for each empty cell straight below it. */
    private float wellSums() {
        int sum = 0;
        for (int x = 0; x < Board.WIDTH; x++) {
            long wellCells =
                    ~columns[x] & (x == 0 ? -1 : columns[x - 1]) & (x == Board.WIDTH - 1 ? -1 : columns[x + 1]);
            for (; wellCells != 0; wellCells = wellCells >>> 1 & ~columns[x]) {
                sum += Long.bitCount(wellCells);
            }
        }
        return weighted(Feature.WELL_SUMS, sum);
    }

    private float weighted(Feature feature, int amount) {
        return weights[feature.ordinal()] * amount;
    }
}
