package org.fangkuai.ui.paint;

import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.board.Piece;
import org.jspecify.annotations.Nullable;

/** The signs that tell blocks apart without their colours. */
final class ColourBlindGlyphs {
    private ColourBlindGlyphs() {}

    /** Draws a piece's sign, or that of garbage for none, around a middle point in the present fill and stroke. */
    static void draw(GraphicsContext graphics, @Nullable Piece piece, double x, double y, double radius) {
        double left = x - radius;
        double right = x + radius;
        double top = y - radius;
        double bottom = y + radius;
        if (piece == null) {
            graphics.strokeLine(left, top, right, bottom);
            graphics.strokeLine(left, bottom, right, top);
            return;
        }
        switch (piece) {
            case I -> graphics.strokeLine(left, y, right, y);
            case O -> graphics.fillRect(left, top, 2 * radius, 2 * radius);
            case T ->
                graphics.fillPolygon(new double[] {left - 1, x, right + 1}, new double[] {bottom, top - 1, bottom}, 3);
            case S -> graphics.strokeLine(left, bottom, right, top);
            case Z -> graphics.strokeOval(left, top, 2 * radius, 2 * radius);
            case J -> {
                graphics.strokeLine(x - 0.7 * radius, top, x - 0.7 * radius, bottom);
                graphics.strokeLine(x + 0.7 * radius, top, x + 0.7 * radius, bottom);
            }
            case L -> {
                graphics.strokeLine(left, y, right, y);
                graphics.strokeLine(x, top, x, bottom);
            }
        }
    }
}
