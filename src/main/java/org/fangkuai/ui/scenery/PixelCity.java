package org.fangkuai.ui.scenery;

import org.fangkuai.rules.SeededRandom;

/** A city at night in large pixels, as an old console would draw it. */
record PixelCity(Sketch sketch) {
    private static final int PIXELS_PER_STAR = 260;
    private static final int SKY_BANDS = 6;

    void paint() {
        SeededRandom random = SeededRandom.of(0, SeededRandom.Stream.DECORATION);
        sky();
        for (int star = 0; star < columns() * rows() / PIXELS_PER_STAR; star++) {
            sketch.fill("orb", 0.25 + 0.5 * random.nextDouble());
            box((int) (random.nextDouble() * columns()), (int) ((0.35 + 0.65 * random.nextDouble()) * rows()), 1, 1);
        }
        street(random, "hill-far", 0.42, 0);
        street(random, "hill-middle", 0.3, 0.1);
        street(random, "hill-near", 0.17, 0.22);
    }

    /** The bands of the sky meet in a chequered row, in place of a gradient. */
    private void sky() {
        int band = rows() / (SKY_BANDS + 1) + 1;
        sketch.fill("sky", 1).fillRect(0, 0, sketch.width(), sketch.height());
        for (int index = SKY_BANDS; index > 0; index--) {
            double share = (double) (SKY_BANDS + 1 - index) / SKY_BANDS;
            sketch.graphics()
                    .setFill(sketch.palette()
                            .get("sky")
                            .interpolate(sketch.palette().get("horizon"), share));
            box(0, 0, columns(), index * band);
            for (int column = 0; column < columns(); column++) {
                box(column, index * band + column % 2, 1, 1);
            }
        }
    }

    /** A row of houses, the highest of which takes {@code share} of the picture. {@code lit} is the share of lit windows. */
    private void street(SeededRandom random, String colour, double share, double lit) {
        int left = 0;
        while (left < columns()) {
            int width = 11 + 3 * (int) (4 * random.nextDouble());
            int height = (int) (rows() * share * (0.5 + 0.5 * random.nextDouble()));
            sketch.fill(colour, 1);
            box(left, 0, width, height);
            box(left + 2, height, width / 3, 2);
            sketch.fill("orb", 0.4);
            for (int row = height - 4; row > 1; row -= 4) {
                for (int column = left + 2; column < left + width - 2; column += 3) {
                    if (random.nextDouble() < lit) {
                        box(column, row, 1, 2);
                    }
                }
            }
            left += width + 1;
        }
    }

    /** Fills a rectangle of pixels, counted from the bottom left corner. */
    private void box(int left, int bottom, int width, int height) {
        double pixel = pixel();
        sketch.graphics()
                .fillRect(left * pixel, sketch.height() - (bottom + height) * pixel, width * pixel, height * pixel);
    }

    private double pixel() {
        return Math.max(2, Math.round(sketch.unit() / 2));
    }

    private int columns() {
        return (int) Math.ceil(sketch.width() / pixel());
    }

    private int rows() {
        return (int) Math.ceil(sketch.height() / pixel());
    }
}
