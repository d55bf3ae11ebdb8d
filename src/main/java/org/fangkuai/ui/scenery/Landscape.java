package org.fangkuai.ui.scenery;

import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.rules.SeededRandom;

/** Mountains with a pagoda and pines, under the moon or the sun. */
record Landscape(Sketch sketch) {
    private static final Sketch.Ridge FAR = new Sketch.Ridge("hill-far", 0.63, 5.5, 1.9);
    private static final Sketch.Ridge MIDDLE = new Sketch.Ridge("hill-middle", 0.79, 3.6, 7.4);
    private static final Sketch.Ridge NEAR = new Sketch.Ridge("hill-near", 0.92, 2.2, 3.1);
    private static final int STOREYS = 5;

    void paintByNight() {
        sketch.sky();
        sketch.stars();
        paintLand();
    }

    void paintByDay() {
        sketch.sky();
        cloud(0.05, 0.14, 1);
        cloud(0.95, 0.27, 0.8);
        cloud(0.21, 0.45, 0.7);
        cloud(0.82, 0.05, 0.6);
        paintLand();
    }

    private void paintLand() {
        sketch.lamp("orb", 0.075 * sketch.width(), 0.43 * sketch.height(), 4.2 * sketch.unit());
        sketch.ridge(FAR);
        pagoda(0.14 * sketch.width());
        sketch.ridge(MIDDLE);
        sketch.ridge(NEAR);
        pines();
    }

    private void cloud(double across, double down, double scale) {
        double puff = 3.6 * scale * sketch.unit();
        double x = across * sketch.width();
        double y = down * sketch.height();
        sketch.fill("cloud", 1)
                .fillRoundRect(x - 2.8 * puff, y - 0.2 * puff, 5.6 * puff, 1.2 * puff, 1.2 * puff, 1.2 * puff);
        sketch.disc(x - 0.6 * puff, y - 0.3 * puff, 1.2 * puff);
        sketch.disc(x + puff, y, 0.9 * puff);
    }

    private void pagoda(double x) {
        double unit = sketch.unit();
        double floor = sketch.crest(MIDDLE, x);
        sketch.fill(MIDDLE.colour(), 1).fillRect(x - 2.6 * unit, floor - 1, 5.2 * unit, 5 * unit);
        for (int storey = 0; storey < STOREYS; storey++) {
            double half = (2.3 - 0.3 * storey) * unit;
            double top = floor - 2.9 * unit;
            sketch.fill(MIDDLE.colour(), 1).fillRect(x - half, top, 2 * half, 3 * unit);
            eaves(x, top + 0.5 * unit, half + 2 * unit);
            sketch.fill("orb", 0.75).fillRect(x - 0.3 * unit, top + unit, 0.6 * unit, 0.9 * unit);
            floor = top;
        }
        sketch.fill(MIDDLE.colour(), 1);
        sketch.peak(x, floor, 0.5 * unit, 4.5 * unit);
    }

    /** A roof whose corners turn up. */
    private void eaves(double x, double y, double half) {
        GraphicsContext graphics = sketch.graphics();
        double rise = sketch.unit();
        graphics.beginPath();
        graphics.moveTo(x - half, y - rise);
        graphics.quadraticCurveTo(x - half / 2, y - 0.2 * rise, x, y - 2 * rise);
        graphics.quadraticCurveTo(x + half / 2, y - 0.2 * rise, x + half, y - rise);
        graphics.bezierCurveTo(x + 0.8 * half, y + 0.6 * rise, x - 0.8 * half, y + 0.6 * rise, x - half, y - rise);
        graphics.fill();
    }

    private void pines() {
        SeededRandom random = SeededRandom.of(1, SeededRandom.Stream.DECORATION);
        for (double x = sketch.unit();
                x < sketch.width();
                x += 1 + (1.5 + 16 * Math.pow(random.nextDouble(), 3)) * sketch.unit()) {
            double tall = (4 + 4 * random.nextDouble()) * sketch.unit();
            double foot = sketch.crest(NEAR, x) + 0.6 * sketch.unit();
            for (int tier = 0; tier < 3; tier++) {
                sketch.peak(x, foot - 0.25 * tall * tier, tall * (0.27 - 0.05 * tier), 0.5 * tall);
            }
        }
    }
}
