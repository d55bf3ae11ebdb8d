package org.fangkuai.ui.paint;

import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.transform.Transform;
import javafx.stage.Screen;

/**
 * The size of a Canvas, in layout units.
 *
 * @param scale the number of device pixels per layout unit
 * @param bufferScale the number of pixels that a Canvas keeps for each unit of its own width, which is a whole number
 */
public record Surface(double width, double height, double scale, double bufferScale) {
    private static final double ROUNDING_SLACK = 1e-6;

    /** Returns the size of a region on the screen that shows it. */
    public static Surface of(Region region) {
        Scene scene = region.getScene();
        double scale = scene == null || scene.getWindow() == null
                ? 1
                : scene.getWindow().getRenderScaleY();
        double largest = Screen.getScreens().stream()
                .mapToDouble(Screen::getOutputScaleY)
                .reduce(1, Math::max);
        return new Surface(region.getWidth(), region.getHeight(), scale, Math.ceil(largest));
    }

    /** Rounds a length down to a whole number of device pixels. */
    public double floor(double length) {
        return Math.floor(length * scale + ROUNDING_SLACK) / scale;
    }

    /** Rounds a line width to the nearest whole number of device pixels, and to at least one. */
    double stroke(double length) {
        return Math.max(1, Math.round(length * scale)) / scale;
    }

    Surface resized(double otherWidth, double otherHeight) {
        return new Surface(otherWidth, otherHeight, scale, bufferScale);
    }

    /**
     * Gives a Canvas this size, and clears it. JavaFX would paint for 200% on a screen at 125% and then shrink the
     * result, which makes equal gaps uneven. So the Canvas is scaled to keep exactly one pixel for each on the screen.
     */
    public GraphicsContext clear(Canvas canvas) {
        double shrink = scale / bufferScale;
        canvas.setWidth(Math.round(width * scale) / bufferScale);
        canvas.setHeight(Math.round(height * scale) / bufferScale);
        if (shrink != 1 || !canvas.getTransforms().isEmpty()) {
            canvas.getTransforms().setAll(Transform.scale(1 / shrink, 1 / shrink));
        }
        GraphicsContext graphics = canvas.getGraphicsContext2D();
        // Clearing everything without a transform also empties the buffer of drawing commands.
        graphics.setTransform(1, 0, 0, 1, 0, 0);
        graphics.clearRect(0, 0, canvas.getWidth(), canvas.getHeight());
        graphics.scale(shrink, shrink);
        return graphics;
    }
}
