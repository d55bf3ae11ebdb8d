package org.fangkuai.opener;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.solver.ShapePart;

/**
 * Converts between the rows of a board and those of an opener, which stay put when lines clear or garbage rises.
 *
 * @param floor the number of garbage rows beneath the opener
 * @param cleared the opener's rows that have been cleared, in ascending order
 */
record RowMap(int floor, List<Integer> cleared) {
    static final RowMap START = new RowMap(0, List.of());

    RowMap raisedBy(int rows) {
        return new RowMap(floor + rows, cleared);
    }

    /** Returns the map after the full rows of a board have cleared. */
    RowMap afterClearing(Board filled) {
        List<Integer> full = IntStream.range(0, filled.height())
                .filter(y -> filled.rows().get(y).isFull())
                .mapToObj(this::openerRow)
                .toList();
        int garbage = (int) full.stream().filter(row -> row < 0).count();
        return new RowMap(
                floor - garbage,
                Stream.concat(cleared.stream(), full.stream().skip(garbage))
                        .sorted()
                        .toList());
    }

    /** Returns cells of the board in the opener's rows. A cell among the garbage gets a negative row. */
    ShapePart toOpener(Piece piece, List<Cell> cells) {
        return new ShapePart(
                piece,
                cells.stream()
                        .map(cell -> new Cell(cell.x(), openerRow(cell.y())))
                        .toList());
    }

    /** Returns a part of the opener in the board's rows. None of its own rows may have been cleared. */
    ShapePart toBoard(ShapePart part) {
        return new ShapePart(
                part.piece(),
                part.cells().stream()
                        .map(cell -> cell.plus(
                                0,
                                floor
                                        - (int) cleared.stream()
                                                .filter(row -> row < cell.y())
                                                .count()))
                        .toList());
    }

    /** Whether a placement on the board fills the cells of a part of the opener. */
    boolean covers(Placement placement, ShapePart part) {
        // Comparing the lowest rows first rules out most placements cheaply.
        return openerRow(placement.bottom()) == part.cells().get(0).y()
                && toOpener(placement.piece(), placement.cells()).equals(part);
    }

    private int openerRow(int y) {
        int row = y - floor;
        for (int gone : cleared) {
            row += gone <= row ? 1 : 0;
        }
        return row;
    }
}
