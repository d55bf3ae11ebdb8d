package org.fangkuai.ui.paint;

import java.util.List;
import java.util.function.BiConsumer;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;

/** Paints the marks on a board. Each kind has its own line style, so that none relies on colour alone. */
record MarkPainter(CellPainter cellPainter, CellGrid cellGrid) {
    void paint(Mark mark) {
        if (mark instanceof Mark.Hint hint) {
            each(hint.place().cells(), cellPainter::target);
        } else if (mark instanceof Mark.Placed placed) {
            each(placed.place().cells(), (x, y) -> {
                cellPainter.block(x, y, new Block(placed.place().piece(), 0));
                cellPainter.frame(x, y, cellPainter.colours().colour(placed.colour()));
            });
        } else if (mark instanceof Mark.Better better) {
            each(
                    better.place().cells(),
                    (x, y) -> cellPainter.dashed(x, y, cellPainter.colours().colour("grade-best")));
        } else if (mark instanceof Mark.Wanted wanted) {
            cellPainter.graphics().setGlobalAlpha(wanted.opacity());
            each(wanted.cells(), (x, y) -> cellPainter.wanted(x, y, wanted.piece()));
            cellPainter.graphics().setGlobalAlpha(1);
        } else if (mark instanceof Mark.Cursor cursor) {
            each(
                    List.of(cursor.cell()),
                    (x, y) -> cellPainter.frame(x, y, cellPainter.colours().colour("text")));
        } else if (mark instanceof Mark.Crossed crossed) {
            each(
                    crossed.cells(),
                    (x, y) -> cellPainter.cross(x, y, cellPainter.colours().colour("grade-blunder")));
        }
    }

    private void each(List<Cell> cells, BiConsumer<Double, Double> draw) {
        cells.forEach(cell -> draw.accept(cellGrid.left(cell.x()), cellGrid.top(cell.y())));
    }
}
