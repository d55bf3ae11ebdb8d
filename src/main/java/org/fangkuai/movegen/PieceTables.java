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
 * One piece under one rotation system, as tables. A position is a slot and a row: the slot says the turn and the column
 * of the piece's lower left corner, and has spare slots on both sides, so that no kick needs a test for the walls.
 */
public final class PieceTables {
    static final int STRIDE = 16;
    static final int PAD = 4;
    public static final int CELLS = 4;

    /** Above this, the rows of a well without a ceiling no longer matter. */
    private static final int OPEN_ROWS = 40;

    final Piece piece;
    final int turns;

    /** The turns that differ in their outline. Any other is the twin of the one that many before it. */
    final int outlines;

    /** By turn and cell, from the corner. */
    final int[] cellX;

    final int[] cellY;
    final int[] width;

    /** By turn, the rows at which the corner may lie. */
    final long[] rowsAllowed;

    /** A bit for each slot of a distinct outline that lies between the walls. */
    final long slots;

    /** The number of offsets that a turn tries. */
    final int kicks;

    /** By the turn reached, the direction and the offset: what it adds to the slot, and to the row. */
    final int[] kickSlots;

    final int[] kickRows;

    private final List<Shape> shapes;

    PieceTables(RuleSet rules, Piece piece, KickStyle style) {
        this.piece = piece;
        List<Shape> all = rules.rotation().shapesOf(piece);
        shapes = all.stream().map(Shape::cells).distinct().count() == 1 ? all.subList(0, 1) : all;
        turns = shapes.size();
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
                .mapToLong(turn -> ((1L << (Board.WIDTH - width[turn] + 1)) - 1) << (turn * STRIDE + PAD))
                .sum();
        int rows = rules.bounds().openTop() ? OPEN_ROWS : rules.bounds().rows();
        rowsAllowed = shapes.stream()
                .mapToLong(shape -> (1L << (rows - shape.height() + 1)) - 1)
                .toArray();
        List<Placement[]> attempts = attempts(rules.rotation(), style);
        kicks = attempts.size() / (2 * turns);
        kickSlots = attempts.stream()
                .mapToInt(pair -> slot(pair[1]) - slot(pair[0]))
                .toArray();
        kickRows = attempts.stream()
                .mapToInt(pair -> pair[1].bottom() - pair[0].bottom())
                .toArray();
    }

    int slot(Placement placement) {
        return turn(placement.shape()) * STRIDE
                + PAD
                + placement.x()
                + Cell.corner(placement.shape().cells()).x();
    }

    /** The piece in another turn, with the same reference point. */
    Placement turned(Placement placement, int turn) {
        return shapes.get(turn).at(placement.x(), placement.y());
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

    /** How many of the piece's cells lie in some rows, which are given as bits from its lowest row up. */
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

    /** The rows at which the piece would overlap the stack in a slot. */
    long blocked(long[] columns, int slot) {
        int cell = slot / STRIDE * CELLS;
        int x = slot % STRIDE - PAD;
        return columns[x + cellX[cell]] >>> cellY[cell]
                | columns[x + cellX[cell + 1]] >>> cellY[cell + 1]
                | columns[x + cellX[cell + 2]] >>> cellY[cell + 2]
                | columns[x + cellX[cell + 3]] >>> cellY[cell + 3];
    }

    int turn(Shape shape) {
        return Math.max(0, shapes.indexOf(shape));
    }

    /** Each as where it is from and where it goes. */
    private List<Placement[]> attempts(RotationSystem rotation, KickStyle style) {
        List<Placement[]> attempts = new ArrayList<>();
        for (int turn = 0; turn < turns && turns > 1; turn++) {
            for (int quarterTurns : new int[] {1, 3}) {
                Placement from =
                        shapes.get(Math.floorMod(turn - quarterTurns, turns)).at(0, 0);
                rotation.attempts(from, quarterTurns, style).forEach(to -> attempts.add(new Placement[] {from, to}));
            }
        }
        return attempts;
    }
}
