package org.fangkuai.ui.paint;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/**
 * The size of a Canvas.
 *
 * @param scale the number of device pixels per layout unit
 */
public record Surface(double width, double height, double scale) {
    private static final double ROUNDING_SLACK = 1e-6;

    /** Rounds a length down to a whole number of device pixels. */
    public double floor(double length) {
        return Math.floor(length * scale + ROUNDING_SLACK) / scale;
    }

    /** Rounds a line width to the nearest whole number of device pixels, and to at least one. */
    double stroke(double length) {
        return Math.max(1, Math.round(length * scale)) / scale;
    }

    /** Clears the whole Canvas. Doing so without a transform also empties its buffer of drawing commands. */
    public GraphicsContext clear(Canvas canvas) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        return graphics;
    }
}
