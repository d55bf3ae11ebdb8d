package org.fangkuai.ui.review;

import java.util.List;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.shape.StrokeLineJoin;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.Review;
import org.fangkuai.ui.paint.Surface;
import org.fangkuai.ui.theme.Palette;

/**
 * A graph of the free space on the board during a game, with a dot at each mistake and a larger dot at each blunder.
 *
 * @param room the free space after each move, from 0 to 1
 */
record GameGraph(List<Double> room, Review review, int selected, Palette palette) {
    private static final double MARGIN = 7;

    /** Returns the index of the move at an x coordinate. */
    static int moveAt(double x, double width, int moves) {
        return (int) Math.round((x - MARGIN) / (width - 2 * MARGIN) * (moves - 1));
    }

    static void paint(Canvas canvas, Surface surface, GameGraph graph) {
        GraphicsContext graphics = surface.clear(canvas);
        if (!graph.room.isEmpty()) {
            graph.paintCurve(graphics, surface);
            graphics.setFill(graph.palette.get("accent"));
            graphics.fillRect(surface.floor(graph.x(graph.selected, surface)) - 1, 0, 2, surface.height());
            graph.paintMistakes(graphics, surface);
        }
    }

    /** Paints the curve. Moves are skipped if a long game has more moves than the graph has pixels. */
    private void paintCurve(GraphicsContext graphics, Surface surface) {
        int stride = (int) Math.max(1, room.size() / Math.max(1, surface.width()));
        graphics.beginPath();
        for (int move = 0; move < room.size(); move += stride) {
            graphics.lineTo(x(move, surface), y(move, surface));
        }
        graphics.setStroke(palette.get("muted"));
        graphics.setLineWidth(2);
        graphics.setLineJoin(StrokeLineJoin.ROUND);
        graphics.stroke();
        graphics.lineTo(x(room.size() - 1, surface), surface.height());
        graphics.lineTo(MARGIN, surface.height());
        graphics.setFill(palette.get("muted").deriveColor(0, 1, 1, 0.16));
        graphics.fill();
    }

    private void paintMistakes(GraphicsContext graphics, Surface surface) {
        for (int number : review.mistakes()) {
            Grade grade = review.moveReviews().get(number - 1).grade();
            double radius = grade == Grade.BLUNDER ? 6 : 4;
            graphics.setFill(palette.get(Grades.colour(grade)));
            graphics.fillOval(x(number - 1, surface) - radius, y(number - 1, surface) - radius, 2 * radius, 2 * radius);
        }
    }

    private double x(int move, Surface surface) {
        return MARGIN + (surface.width() - 2 * MARGIN) * move / Math.max(1, room.size() - 1);
    }

    private double y(int move, Surface surface) {
        return MARGIN + (surface.height() - 2 * MARGIN) * (1 - room.get(move));
    }
}
