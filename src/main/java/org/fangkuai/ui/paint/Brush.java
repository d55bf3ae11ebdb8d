package org.fangkuai.ui.paint;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.theme.Palette;

/** Draws single cells of one size. A cell is given by its top left corner. */
record Brush(GraphicsContext graphics, Surface surface, Appearance appearance, double size) {
    private static final double ROUNDNESS = 0.24;

    Palette palette() {
        return appearance.palette();
    }

    void block(double x, double y, Color colour) {
        if (appearance.theme().isFlat()) {
            double line = surface.stroke(size / 28);
            square(x, y, line, palette().get("outline"));
            square(x, y, 2 * line, colour);
            return;
        }
        double gap = gap();
        double side = size - 2 * gap;
        double arc = size * ROUNDNESS;
        double rim = surface.stroke(size / 16);
        graphics.setFill(colour.interpolate(Color.WHITE, 0.38));
        graphics.fillRoundRect(x + gap, y + gap, side, side - rim, arc, arc);
        graphics.setFill(colour.interpolate(Color.BLACK, 0.22));
        graphics.fillRoundRect(x + gap, y + gap + 2 * rim, side, side - 2 * rim, arc, arc);
        graphics.setFill(colour);
        graphics.fillRoundRect(x + gap, y + gap + rim, side, side - 2 * rim, arc, arc);
        graphics.setFill(colour.interpolate(Color.BLACK, 0.07));
        double inset = surface.stroke(size / 5);
        graphics.fillRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset);
    }

    /** An outline, which tells the ghost from a block without the help of colour. */
    void ghost(double x, double y, Color colour) {
        double line = surface.stroke(size / 16);
        double inset = gap() + line / 2;
        double arc = appearance.theme().isFlat() ? 0 : size * ROUNDNESS;
        wash(x, y, colour, 0.12);
        graphics.setStroke(colour.deriveColor(0, 1, 1, 0.75));
        graphics.setLineWidth(line);
        graphics.strokeRoundRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset, arc, arc);
    }

    /** A translucent colour over a block's area. */
    void wash(double x, double y, Color colour, double opacity) {
        double gap = gap();
        double arc = appearance.theme().isFlat() ? 0 : size * ROUNDNESS;
        graphics.setFill(colour.deriveColor(0, 1, 1, opacity));
        graphics.fillRoundRect(x + gap, y + gap, size - 2 * gap, size - 2 * gap, arc, arc);
    }

    /** The same brush for cells of another size. */
    Brush sized(double other) {
        return new Brush(graphics, surface, appearance, other);
    }

    private double gap() {
        return size < 14 ? 0.5 : surface.stroke(size / 40);
    }

    private void square(double x, double y, double inset, Color colour) {
        graphics.setFill(colour);
        graphics.fillRect(x + inset, y + inset, size - 2 * inset, size - 2 * inset);
    }
}
