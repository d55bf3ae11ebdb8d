package org.fangkuai.ui.paint;

import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;

/**
 * The size of a Canvas.
 *
 * @param scale device pixels for each unit
 */
public record Surface(double width, double height, double scale) {
    private static final double ROUNDING_SLACK = 1e-6;

    /** Down to a whole number of device pixels. */
    public double floor(double length) {
        return Math.floor(length * scale + ROUNDING_SLACK) / scale;
    }

    /** To the nearest whole number of device pixels, and at least one. */
    double stroke(double length) {
        return Math.max(1, Math.round(length * scale)) / scale;
    }

    /** Clears a Canvas whole and untransformed, which also empties its buffer of commands. */
    public GraphicsContext clear(Canvas canvas) {
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        return graphics;
    }
}
