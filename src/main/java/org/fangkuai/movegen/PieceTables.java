package org.fangkuai.movegen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;

/**
 * Lookup tables for one piece under one rotation system. A position is a slot and a row. The slot encodes the
 * orientation and the column of the piece's lower left corner. Each orientation has spare slots on both sides, so that
 * kicks need no wall check.
 */
public final class PieceTables {
    static final int STRIDE = 16;
    static final int PAD = 4;
    public static final int CELLS = 4;

    /** The number of rows that are considered on a board without a ceiling. */
    private static final int OPEN_ROWS = 40;

    private static final List<Integer> QUARTER_TURNS = List.of(1, 3, 2);

    final Piece piece;
    final int orientations;

    /**
     * The number of orientations with distinct outlines. Any later orientation {@code n} has the same outline as
     * orientation {@code n - outlines}.
     */
    final int outlines;

    /** Each cell's offset from the lower left corner, indexed by orientation and cell. */
    final int[] cellX;

    final int[] cellY;
    final int[] width;

    /** For each orientation, a mask of the rows where the lower left corner may lie. */
    final long[] rowsAllowed;

    /** A bit for each slot between the walls, counting only the orientations with distinct outlines. */
    final long slots;

    /** The number of directions in which the piece rotates: clockwise, counter-clockwise and, if it is used, 180°. */
    final int directions;

    /** Where the kicks of each rotation begin in the next two arrays, indexed by target orientation and direction. */
    final int[] firstKick;

    /** What each kick adds to the slot and to the row. */
    final int[] kickSlots;

    final int[] kickRows;

    private final List<Shape> shapes;

    PieceTables(RuleSet rules, Piece piece, KickStyle style, boolean halfTurns) {
        this.piece = piece;
        List<Shape> all = rules.rotation().shapesOf(piece);
        shapes = all.stream().map(Shape::cells).distinct().count() == 1 ? all.subList(0, 1) : all;
        orientations = shapes.size();
        outlines = (int) shapes.stream()
                .map(shape -> Cell.normalise(shape.cells()))
                .distinct()
                .count();
        cellX = shapes.stream()
                .flatMap(shape -> Cell.normalise(shape.cells()).stream())
                .mapToInt(Cell::x)
                .toArray();
        cellY = shapes.stream()
                .flatMap(shape -> Cell.normalise(shape.cells()).stream())
                .mapToInt(Cell::y)
                .toArray();
        width = shapes.stream().mapToInt(Shape::width).toArray();
        slots = IntStream.range(0, outlines)
                .mapToLong(orientation ->
                        ((1L << (Board.WIDTH - width[orientation] + 1)) - 1) << (orientation * STRIDE + PAD))
                .sum();
        int rows = rules.bounds().openTop() ? OPEN_ROWS : rules.bounds().rows();
        rowsAllowed = shapes.stream()
                .mapToLong(shape -> (1L << (rows - shape.height() + 1)) - 1)
                .toArray();
        directions = orientations == 1 ? 0 : halfTurns ? 3 : 2;
        firstKick = new int[orientations * directions + 1];
        List<Placement[]> attempts = attempts(rules.rotation(), style);
        kickSlots = attempts.stream()
                .mapToInt(pair -> slot(pair[1]) - slot(pair[0]))
                .toArray();
        kickRows = attempts.stream()
                .mapToInt(pair -> pair[1].bottom() - pair[0].bottom())
                .toArray();
    }

    int slot(Placement placement) {
        return orientation(placement.shape()) * STRIDE
                + PAD
                + placement.x()
                + Cell.corner(placement.shape().cells()).x();
    }

    /** Returns the piece in another orientation, with the same reference point. */
    Placement rotated(Placement placement, int orientation) {
        return shapes.get(orientation).at(placement.x(), placement.y());
    }

    Placement placement(int slot, int row) {
        Shape shape = shapes.get(slot / STRIDE);
        Cell corner = Cell.corner(shape.cells());
        return shape.at(slot % STRIDE - PAD - corner.x(), row - corner.y());
    }

    /** The number of rows that the piece spans in a slot. */
    public int height(int slot) {
        return cellY[slot / STRIDE * CELLS + CELLS - 1] + 1;
    }

    /** Counts the piece's cells in the given rows. Bit 0 of {@code rows} is the piece's lowest row. */
    public int cellsIn(int slot, long rows) {
        int first = slot / STRIDE * CELLS;
        int count = 0;
        for (int cell = first; cell < first + CELLS; cell++) {
            count += (int) (rows >>> cellY[cell] & 1);
        }
        return count;
    }

    /** Puts the piece's cells into a {@link Bitboard}. */
    public void set(long[] columns, int slot, int row) {
        int first = slot / STRIDE * CELLS;
        int x = slot % STRIDE - PAD;
        for (int cell = first; cell < first + CELLS; cell++) {
            columns[x + cellX[cell]] |= 1L << (row + cellY[cell]);
        }
    }

    /** Returns a mask of the rows where the piece would overlap the stack in a slot. */
    long blocked(long[] columns, int slot) {
        int cell = slot / STRIDE * CELLS;
        int x = slot % STRIDE - PAD;
        return columns[x + cellX[cell]] >>> cellY[cell]
                | columns[x + cellX[cell + 1]] >>> cellY[cell + 1]
                | columns[x + cellX[cell + 2]] >>> cellY[cell + 2]
                | columns[x + cellX[cell + 3]] >>> cellY[cell + 3];
    }

    int orientation(Shape shape) {
        return Math.max(0, shapes.indexOf(shape));
    }

    /** Returns every kick as a pair: the placement before the rotation, and the placement after it. It also fills {@link #firstKick}. */
    private List<Placement[]> attempts(RotationSystem rotation, KickStyle style) {
        List<Placement[]> attempts = new ArrayList<>();
        for (int orientation = 0; orientation < orientations; orientation++) {
            for (int direction = 0; direction < directions; direction++) {
                int quarterTurns = QUARTER_TURNS.get(direction);
                Placement from = shapes.get(Math.floorMod(orientation - quarterTurns, orientations))
                        .at(0, 0);
                rotation.attempts(from, quarterTurns, style).forEach(to -> attempts.add(new Placement[] {from, to}));
                firstKick[orientation * directions + direction + 1] = attempts.size();
            }
        }
        return attempts;
    }
}
