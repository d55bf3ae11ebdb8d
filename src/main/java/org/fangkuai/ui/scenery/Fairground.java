package org.fangkuai.ui.scenery;

import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import org.fangkuai.ui.paint.BlockColours;

/** A fair at dusk: a big wheel, tents, and flags on a string. */
record Fairground(Sketch sketch) {
    private static final Sketch.Ridge FAR = new Sketch.Ridge("hill-far", 0.8, 2.6, 4.2);
    private static final Sketch.Ridge NEAR = new Sketch.Ridge("hill-near", 0.95, 0.6, 1);
    private static final int CABINS = 12;
    private static final int STRIPES = 7;
    private static final int FLAGS_PER_ARC = 9;

    void paint() {
        sketch.sky();
        sketch.stars();
        sketch.ridge(FAR);
        wheel(0.13 * sketch.width(), 0.95 * sketch.height());
        tent(0.8 * sketch.width(), 7, "party-5");
        tent(0.93 * sketch.width(), 10, "party-0");
        sketch.ridge(NEAR);
        flags();
    }

    private void wheel(double x, double ground) {
        GraphicsContext graphics = sketch.graphics();
        double radius = 17 * sketch.unit();
        double hub = ground - 1.25 * radius;
        graphics.setStroke(sketch.palette().get("hill-middle"));
        graphics.setLineWidth(0.9 * sketch.unit());
        graphics.strokePolyline(
                new double[] {x - radius / 2, x, x + radius / 2},
                new double[] {sketch.height(), hub, sketch.height()},
                3);
        graphics.setLineWidth(0.35 * sketch.unit());
        graphics.strokeOval(x - radius, hub - radius, 2 * radius, 2 * radius);
        graphics.strokeOval(x - radius / 2, hub - radius / 2, radius, radius);
        for (int cabin = 0; cabin < CABINS; cabin++) {
            double angle = 2 * Math.PI * (cabin + 0.5) / CABINS;
            double cabinX = x + radius * Math.cos(angle);
            double cabinY = hub + radius * Math.sin(angle);
            graphics.strokeLine(x, hub, cabinX, cabinY);
            sketch.lamp(party(cabin), cabinX, cabinY, 1.2 * sketch.unit());
        }
        sketch.lamp("orb", x, hub, 1.4 * sketch.unit());
    }

    private void tent(double x, double size, String colour) {
        double half = size * sketch.unit();
        double eaves = 0.95 * sketch.height() - 0.6 * half;
        double stripe = 2 * half / STRIPES;
        for (int index = 0; index < STRIPES; index++) {
            double left = x - half + index * stripe;
            Color cloth = sketch.palette().get(index % 2 == 0 ? colour : "orb");
            sketch.graphics().setFill(cloth.interpolate(sketch.palette().get("hill-near"), 0.65));
            sketch.graphics().fillRect(left, eaves, stripe, half);
            sketch.graphics().setFill(cloth.interpolate(sketch.palette().get("hill-near"), 0.4));
            sketch.graphics()
                    .fillPolygon(
                            new double[] {left, x, left + stripe}, new double[] {eaves, eaves - 0.9 * half, eaves}, 3);
            sketch.disc(left + stripe / 2, eaves, stripe / 2);
        }
        sketch.lamp("orb", x, eaves - 0.9 * half, 0.5 * sketch.unit());
    }

    private void flags() {
        double gap = 3.6 * sketch.unit();
        int count = (int) (sketch.width() / Math.max(1, gap)) + 1;
        for (int flag = 0; flag < count; flag++) {
            double sag = Math.abs(Math.sin(Math.PI * (flag + 0.5) / FLAGS_PER_ARC));
            sketch.fill(party(flag), 0.8);
            sketch.peak((flag + 0.5) * gap, (4 * sag - 0.6) * sketch.unit(), 0.4 * gap, -0.95 * gap);
        }
    }

    /** Returns a colour name. Neighbouring indices get clearly different colours. */
    private static String party(int index) {
        return "party-" + index * 3 % BlockColours.PARTY_COLOURS;
    }
}
