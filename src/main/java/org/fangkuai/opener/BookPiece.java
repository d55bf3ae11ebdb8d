package org.fangkuai.opener;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Spin;
import org.fangkuai.solver.ShapePart;

/**
 * One piece of an opener.
 *
 * @param part its cells, in the rows that they would have if no line were ever cleared
 * @param bag the bag with which it is built, counting from 1
 * @param spinLines the lines that it must clear with a T-spin, or 0 if it is only placed
 */
public record BookPiece(ShapePart part, int bag, int spinLines) {
    public boolean isSpin() {
        return spinLines > 0;
    }

    /** Whether a lock in this piece's cells does what the book wants of it. */
    boolean accepts(LineClear clear) {
        return !isSpin() || (clear.spin() != Spin.NONE && clear.lines() == spinLines);
    }

    BookPiece mirror() {

        List<Cell> cells = part.cells().stream()
                .map(cell -> new Cell(Board.WIDTH - 1 - cell.x(), cell.y()))
                .toList();
        return new BookPiece(new ShapePart(part.piece().mirror(), cells), bag, spinLines);
    }
}
