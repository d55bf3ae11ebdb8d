package org.fangkuai.ui.paint;

import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.board.Piece;
import org.jspecify.annotations.Nullable;

/** The symbols that tell blocks apart without relying on colour. */
final class ColourBlindGlyphs {
    private ColourBlindGlyphs() {}

    /**
     * Draws a piece's symbol, or the garbage symbol if the piece is null, centred on a point. It uses the current fill
     * and stroke.
     */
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
