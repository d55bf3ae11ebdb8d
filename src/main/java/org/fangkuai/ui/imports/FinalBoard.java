package org.fangkuai.ui.imports;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.paint.Surface;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.theme.Palette;
import org.fangkuai.ui.view.Views;

/** A board as a round left it. Its cells are too small for gaps and bevels, so they are flat. */
record FinalBoard(Board board, Palette palette) {

    private static final int ROWS = 22;

    static Node of(Board board, ObservableValue<Appearance> appearance) {
        CanvasPane pane = new CanvasPane();
        pane.getStyleClass().add("final-board");
        pane.getChildren().add(new Canvas());
        ObservableValue<Boolean> shown = Views.isInScene(pane);
        pane.show(appearance.when(shown).map(look -> new FinalBoard(board, look.palette())), FinalBoard::paint);
        return pane;
    }

    private static void paint(Canvas canvas, Surface surface, FinalBoard picture) {
        GraphicsContext graphics = surface.clear(canvas);
        double size = surface.floor(Math.min((surface.width() - 2) / Board.WIDTH, (surface.height() - 2) / ROWS));
        double left = surface.floor((surface.width() - Board.WIDTH * size) / 2);
        for (Cell cell : picture.board.cells()) {
            if (cell.y() < ROWS) {
                graphics.setFill(picture.palette.of(
                        picture.board.blockAt(cell).orElseThrow().piece()));
                graphics.fillRect(left + cell.x() * size, surface.height() - 1 - (cell.y() + 1) * size, size, size);
            }
        }
    }
}
