package org.fangkuai.ui.review;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import org.fangkuai.coach.MatchCourse;
import org.fangkuai.match.MatchState;
import org.fangkuai.ui.paint.Surface;
import org.fangkuai.ui.theme.Palette;

/** The attack that both sides have made by each moment of a round. The opponent's line is dashed. */
record AttackGraph(MoveAxis axis, Optional<MatchCourse> course, Palette palette) {
    static void paint(Canvas canvas, Surface surface, AttackGraph graph) {
        GraphicsContext graphics = surface.clear(canvas);
        graph.course.ifPresent(course -> {
            graph.axis.paint(graphics, surface, graph.palette);
            graphics.setLineWidth(2);
            graphics.setStroke(graph.palette.get("muted"));
            graphics.setLineDashes(3, 5);
            graph.paintLine(graphics, surface, course, course::opponentsAttack);
            graphics.setLineDashes();
            graphics.setStroke(graph.palette.get("text"));
            graph.paintLine(graphics, surface, course, MatchCourse::ownAttack);
        });
    }

    private void paintLine(
            GraphicsContext graphics, Surface surface, MatchCourse known, ToIntFunction<MatchState> attack) {
        int most = Math.max(1, Math.max(MatchCourse.ownAttack(known.end()), known.opponentsAttack(known.end())));
        ToDoubleFunction<MatchState> y =
                state -> surface.height() - 2 - (surface.height() - 4) * attack.applyAsInt(state) / most;
        graphics.beginPath();
        for (int move = 0; move < known.atMoves().size(); move++) {
            graphics.lineTo(
                    axis.x(move, surface), y.applyAsDouble(known.atMoves().get(move)));
        }
        graphics.lineTo(MoveAxis.x(1, surface.width()), y.applyAsDouble(known.end()));
        graphics.stroke();
    }
}
