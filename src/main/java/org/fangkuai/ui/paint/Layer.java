package org.fangkuai.ui.paint;

import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.jspecify.annotations.Nullable;

/**
 * A Canvas that covers a part of a board. JavaFX redraws the whole of a Canvas that has changed, so what moves often
 * gets a small one, which is moved without being painted again.
 */
final class Layer {
    /** Everything that decides the pixels of the Canvas, wherever it lies. */
    private record Painted(Object picture, BlockColours colours, Surface size) {}

    private final Canvas canvas;
    private @Nullable Painted painted;

    Layer(Canvas canvas) {
        this.canvas = canvas;
        canvas.setManaged(false);
    }

    /** Adds a layer on top of some nodes. */
    static Layer over(List<Node> nodes) {
        Canvas canvas = new Canvas();
        nodes.add(canvas);
        return new Layer(canvas);
    }

    /**
     * Covers an area, and paints it unless the same picture is already there. The painter uses the coordinates of the
     * whole board.
     */
    void show(
            CellGrid grid,
            Surface board,
            BlockColours colours,
            Area wanted,
            Object picture,
            Consumer<CellPainter> painter) {
        Area area = wanted.withTop(Math.min(wanted.top(), grid.rows()));
        canvas.setVisible(!area.isEmpty());
        if (area.isEmpty()) {
            return;
        }
        double left = grid.left(area.left());
        double top = grid.top(area.top() - 1);
        canvas.setLayoutX(left);
        canvas.setLayoutY(top);
        Painted next =
                new Painted(picture, colours, board.resized(area.columns() * grid.size(), area.rows() * grid.size()));
        if (!next.equals(painted)) {
            painted = next;
            GraphicsContext graphics = next.size.clear(canvas);
            graphics.translate(-left, -top);
            painter.accept(new CellPainter(graphics, board, colours, grid.size()));
        }
    }

    void hide() {
        canvas.setVisible(false);
    }
}
