package org.fangkuai.solver;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;

/**
 * A piece in one of its distinct orientations, with its lower left corner at 0, 0.
 *
 * @param index its place among the piece's outlines, as the move generator counts them
 * @param mask its cells as a {@link Gaps} mask
 * @param corners a bit for each position of the corner at which it lies within ten columns
 */
record Outline(Shape shape, int index, List<Cell> cells, long mask, long corners) {
    private static final List<List<Outline>> BY_PIECE =
            Piece.ALL.stream().map(Outline::find).toList();

    static List<Outline> of(Piece piece) {
        return BY_PIECE.get(piece.ordinal());
    }

    Piece piece() {
        return shape.piece();
    }

    Placement at(int x, int y) {
        return shape.covering(List.of(new Cell(x, y)));
    }

    private static List<Outline> find(Piece piece) {
        List<Outline> outlines = new ArrayList<>();
        for (Orientation orientation : Orientation.values()) {
            Shape shape = piece.facing(orientation);
            List<Cell> cells = Cell.normalise(shape.cells());
            if (outlines.stream().noneMatch(other -> other.cells.equals(cells))) {
                long corners = Gaps.LEFT_COLUMN * ((1L << (Board.WIDTH - shape.width() + 1)) - 1);
                outlines.add(new Outline(shape, outlines.size(), cells, Gaps.maskOf(cells), corners));
            }
        }
        return List.copyOf(outlines);
    }
}
