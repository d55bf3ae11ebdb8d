package org.fangkuai.ui.paint;

import java.util.List;
import java.util.function.BiConsumer;
import org.fangkuai.board.Block;
import org.fangkuai.board.Cell;

/** Paints the marks on a well. Each kind has a line of its own, so that none depends on its colour. */
record MarkPainter(Brush brush, Lattice lattice) {
    void paint(Mark mark) {
        if (mark instanceof Mark.Hint hint) {
            each(hint.place().cells(), brush::target);
        } else if (mark instanceof Mark.Placed placed) {
            each(placed.place().cells(), (x, y) -> {
                brush.block(x, y, new Block(placed.place().piece(), 0));
                brush.frame(x, y, brush.skin().colour(placed.colour()));
            });
        } else if (mark instanceof Mark.Better better) {
            each(
                    better.place().cells(),
                    (x, y) -> brush.dashed(x, y, brush.skin().colour("grade-best")));
        } else if (mark instanceof Mark.Wanted wanted) {
            each(wanted.cells(), (x, y) -> brush.wanted(x, y, wanted.piece()));
        } else if (mark instanceof Mark.Crossed crossed) {
            each(crossed.cells(), (x, y) -> brush.cross(x, y, brush.skin().colour("grade-blunder")));
        }
    }

    private void each(List<Cell> cells, BiConsumer<Double, Double> draw) {
        cells.forEach(cell -> draw.accept(lattice.left(cell.x()), lattice.top(cell.y())));
    }
}
