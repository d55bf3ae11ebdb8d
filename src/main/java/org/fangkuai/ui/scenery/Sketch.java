package org.fangkuai.ui.scenery;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.paint.CycleMethod;
import javafx.scene.paint.LinearGradient;
import javafx.scene.paint.RadialGradient;
import javafx.scene.paint.Stop;
import org.fangkuai.rules.SeededRandom;
import org.fangkuai.ui.theme.Palette;

/**
 * The basic shapes that all scenery is drawn with. Sizes are in hundredths of the picture's shorter side, so that the
 * scenery suits any window.
 */
record Sketch(GraphicsContext graphics, Palette palette, double width, double height) {
    private static final int RIDGE_POINTS = 160;
    private static final double AREA_PER_STAR = 7000;

    /**
     * The outline of a mountain ridge.
     *
     * @param level its mean distance from the top, as a share of the picture's height
     * @param swing how far it rises and falls
     * @param phase shifts the waves, so that each ridge has a different shape
     */
    record Ridge(String colour, double level, double swing, double phase) {}

    double unit() {
        return Math.min(width, height) / 100;
    }

    GraphicsContext fill(String colour, double opacity) {
        graphics.setFill(palette.get(colour).deriveColor(0, 1, 1, opacity));
        return graphics;
    }

    void sky() {
        graphics.setFill(new LinearGradient(
                0,
                0,
                0,
                0.75,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0, palette.get("sky")),
                new Stop(1, palette.get("horizon"))));
        graphics.fillRect(0, 0, width, height);
    }

    void stars() {
        SeededRandom random = SeededRandom.of(0, SeededRandom.Stream.DECORATION);
        for (int star = 0; star < width * height / AREA_PER_STAR; star++) {
            double depth = random.nextDouble();
            fill("orb", 0.75 * (1 - depth));
            disc(random.nextDouble() * width, depth * 0.7 * height, 0.5 + 0.8 * random.nextDouble());
        }
    }

    void disc(double x, double y, double radius) {
        graphics.fillOval(x - radius, y - radius, 2 * radius, 2 * radius);
    }

    /** A light with a halo. */
    void lamp(String colour, double x, double y, double radius) {
        Color light = palette.get(colour);
        graphics.setFill(new RadialGradient(
                0,
                0,
                0.5,
                0.5,
                0.5,
                true,
                CycleMethod.NO_CYCLE,
                new Stop(0.2, light.deriveColor(0, 1, 1, 0.22)),
                new Stop(1, light.deriveColor(0, 1, 1, 0))));
        disc(x, y, 3.4 * radius);
        graphics.setFill(light);
        disc(x, y, radius);
    }

    void ridge(Ridge ridge) {
        fill(ridge.colour, 1).beginPath();
        graphics.moveTo(0, height);
        for (int point = 0; point <= RIDGE_POINTS; point++) {
            double x = width * point / RIDGE_POINTS;
            graphics.lineTo(x, crest(ridge, x));
        }
        graphics.lineTo(width, height);
        graphics.fill();
    }

    double crest(Ridge ridge, double x) {
        double along = (x - width / 2) / (15 * unit()) + ridge.phase;
        double waves = Math.sin(along)
                + 0.5 * Math.sin(2.3 * along + 1)
                + 0.16 * Math.sin(5.9 * along)
                + 0.05 * Math.sin(13 * along);
        return ridge.level * height + ridge.swing * unit() * waves;
    }

    /** A triangle that stands on its base, or hangs from it if {@code tall} is negative. */
    void peak(double x, double base, double halfWidth, double tall) {
        graphics.fillPolygon(new double[] {x - halfWidth, x, x + halfWidth}, new double[] {base, base - tall, base}, 3);
    }
}
