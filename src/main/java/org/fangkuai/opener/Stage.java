package org.fangkuai.opener;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.solver.ShapePart;
import org.fangkuai.text.BadInputException;

/**
 * One picture of the book: the pieces that one bag adds to a board.
 *
 * @param base the board on which the picture is built
 * @param spinLines the lines that the picture's T clears with a T-spin, or 0
 * @param perfectClearLines the lines of the perfect clear that the picture sets up, or 0
 */
record Stage(int bag, Board picture, Board base, List<ShapePart> parts, int spinLines, int perfectClearLines) {
    static Stage of(int bag, Board picture, int spinLines, int perfectClearLines) {
        List<Cell> lettered = Tiling.colouredCells(picture);
        List<ShapePart> parts = Tiling.of(picture, lettered)
                .filter(found -> !found.isEmpty())
                .orElseThrow(() -> new BadInputException("error.book.pieces"));
        if (spinLines > 0 && !fullRowsOfEachT(picture, parts).equals(List.of(spinLines))) {
            throw new BadInputException("error.book.spin", spinLines);
        }
        return new Stage(bag, picture, picture.without(lettered), parts, spinLines, perfectClearLines);
    }

    /** Whether this picture is built on an empty board. */
    boolean isFirst() {
        return bag == 1 && base.height() == 0;
    }

    /** Whether this picture is built on what another one leaves. */
    boolean follows(Stage earlier) {
        return bag == earlier.bag + 1 && base.hasOutlineOf(earlier.picture.withoutFullRows());
    }

    /** Returns the pieces in the opener's rows, given the rows that earlier bags cleared. */
    List<BookPiece> pieces(RowMap rows) {
        return parts.stream()
                .map(part -> new BookPiece(
                        rows.toOpener(part.piece(), part.cells()), bag, part.piece() == Piece.T ? spinLines : 0))
                .toList();
    }

    private static List<Integer> fullRowsOfEachT(Board picture, List<ShapePart> parts) {
        return parts.stream()
                .filter(part -> part.piece() == Piece.T)
                .map(part -> (int) part.cells().stream()
                        .map(Cell::y)
                        .distinct()
                        .filter(y -> picture.rows().get(y).isFull())
                        .count())
                .toList();
    }
}
