package org.fangkuai.ui.paint;

import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.fangkuai.board.Board;

/** What lies under the stack: the grid, and the glow of danger. */
record GridPicture(int visibleRows, Optional<Effect.Danger> danger) {
    private static final int DANGER_ROWS = 7;

    static GridPicture of(BoardPicture picture) {
        return new GridPicture(picture.bounds().visibleRows(), picture.effect(Effect.Danger.class));
    }

    void paint(CellPainter cells, CellGrid grid) {
        GraphicsContext graphics = cells.graphics();
        double line = cells.surface().stroke(1);
        double top = grid.top(visibleRows - 1);
        if (cells.colours().look().grid()) {
            graphics.setFill(cells.colours().colour("grid"));
            for (int column = 1; column < Board.WIDTH; column++) {
                graphics.fillRect(grid.left(column), top, line, visibleRows * grid.size());
            }
            for (int row = 0; row < visibleRows - 1; row++) {
                graphics.fillRect(0, grid.top(row), grid.width(), line);
            }
        }
        if (grid.rows() > visibleRows) {
            graphics.setFill(cells.colours().colour("line"));
            graphics.fillRect(0, top, grid.width(), line);
        }
        danger.ifPresent(glow -> {
            Color colour = cells.colours().colour("danger");
            cells.fade(colour, 0.1 + 0.22 * glow.strength(), 0)
                    .fillRect(0, top, grid.width(), DANGER_ROWS * grid.size());
            graphics.setFill(colour);
            graphics.fillRect(0, top, grid.width(), cells.surface().stroke(1 + 2 * glow.strength()));
        });
    }
}
