package org.fangkuai.ui.review;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.ui.paint.Surface;
import org.fangkuai.ui.theme.Palette;

/**
 * The horizontal axis that the graphs of a review share.
 *
 * @param positions where each move lies, from 0 to 1
 */
record MoveAxis(List<Double> positions, int selected) {
    static final double MARGIN = 7;

    static double x(double position, double width) {
        return MARGIN + (width - 2 * MARGIN) * position;
    }

    double x(int move, Surface surface) {
        return x(positions.get(move), surface.width());
    }

    /** Returns the index of the move that is nearest to an x coordinate. */
    int moveAt(double x, double width) {
        return IntStream.range(0, positions.size())
                .boxed()
                .min(Comparator.comparingDouble(move -> Math.abs(x(positions.get(move), width) - x)))
                .orElse(0);
    }

    /** Paints the base line, and a line at the selected move. */
    void paint(GraphicsContext graphics, Surface surface, Palette palette) {
        graphics.setFill(palette.get("line"));
        graphics.fillRect(0, surface.height() - 1, surface.width(), 1);
        if (selected < positions.size()) {
            graphics.setFill(palette.get("accent"));
            graphics.fillRect(surface.floor(x(selected, surface)) - 1, 0, 2, surface.height());
        }
    }
}
