package org.fangkuai.ui.review;

import java.util.Comparator;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.ui.paint.Surface;
import org.fangkuai.ui.theme.Palette;

/** A bar for what each move cost, in the colour of its grade. A mistake has a dot on top, and a blunder a larger one. */
record CostGraph(MoveAxis axis, Review review, Palette palette) {
    /** A larger loss gets a bar of full height, so that one blunder does not flatten the rest. */
    private static final double FULL_LOSS = 3;

    private static final double MAX_BAR_WIDTH = 6;

    static void paint(Canvas canvas, Surface surface, CostGraph graph) {
        GraphicsContext graphics = surface.clear(canvas);
        graph.axis.paint(graphics, surface, graph.palette);
        graph.review.moveReviews().stream()
                .filter(move -> move.advice().isPresent())
                .sorted(Comparator.comparingDouble(MoveReview::loss))
                .forEach(move -> graph.paintBar(graphics, surface, move));
    }

    private void paintBar(GraphicsContext graphics, Surface surface, MoveReview move) {
        Grade grade = move.grade();
        double width = Math.max(
                1,
                Math.min(MAX_BAR_WIDTH, 0.6 * surface.width() / axis.positions().size()));
        double x = axis.x(move.playedMove().number() - 1, surface);
        double height = (surface.height() - MoveAxis.MARGIN) * Math.min(1, move.loss() / FULL_LOSS);
        double top = surface.height() - height;
        graphics.setFill(palette.get(grade.isGoodOrBest() ? "muted" : Grades.colour(grade)));
        graphics.fillRect(x - width / 2, top, width, height);
        if (grade.isMistake()) {
            double radius = grade == Grade.BLUNDER ? 6 : 4;
            graphics.fillOval(x - radius, top - radius, 2 * radius, 2 * radius);
        }
    }
}
