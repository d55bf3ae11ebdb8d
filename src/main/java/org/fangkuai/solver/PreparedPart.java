package org.fangkuai.solver;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Cell;

/**
 * A {@link ShapePart} with what a search needs to know about it.
 *
 * @param rows a bit for each row in which it has a cell
 * @param skipped a bit for each row between its cells, which must be cleared before it is placed
 */
record PreparedPart(ShapePart part, Outline outline, int left, long rows, long skipped) {
    /** Returns empty if the cells are not the piece's, even when the rows between them are left out. */
    static Optional<PreparedPart> of(ShapePart part) {
        long rows = part.cells().stream().mapToLong(cell -> 1L << cell.y()).reduce(0, (one, other) -> one | other);
        List<Cell> joined = Cell.normalise(part.cells().stream()
                .map(cell -> new Cell(cell.x(), Long.bitCount(rows & (1L << cell.y()) - 1)))
                .toList());
        long span = (Long.highestOneBit(rows) << 1) - Long.lowestOneBit(rows);
        return Outline.of(part.piece()).stream()
                .filter(outline -> outline.cells().equals(joined))
                .findFirst()
                .map(outline -> new PreparedPart(
                        part, outline, Cell.corner(part.cells()).x(), rows, span & ~rows));
    }
}
