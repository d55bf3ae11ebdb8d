package org.fangkuai.ui.review;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.ui.paint.Mark;

/** A moment of a game with the coach's marks on it. */
public record Diagram(Snapshot game, List<Mark> marks) {
    /** The played move and the better one, on the well as it was before. */
    public static Diagram of(MoveReview moveReview) {
        List<Mark> marks = new ArrayList<>();
        marks.add(new Mark.Placed(moveReview.playedMove().lock().piece(), Grades.colour(moveReview.grade())));
        moveReview.better().ifPresent(move -> marks.add(new Mark.Better(move.placement())));
        moveReview.reason().ifPresent(reason -> marks.add(new Mark.Crossed(reason.cells())));
        return new Diagram(moveReview.playedMove().before().game(), marks);
    }

    /** A move that has no grade yet. */
    public static Diagram of(PlayedMove playedMove) {
        return new Diagram(
                playedMove.before().game(),
                List.of(new Mark.Placed(playedMove.lock().piece(), "text")));
    }

    /** The last of some moves from a position, on the well that the others leave. */
    static Diagram of(Snapshot start, List<Move> moves) {
        EditablePosition editable = EditablePosition.of(start);
        for (Move move : moves.subList(0, moves.size() - 1)) {
            editable = editable.after(move.placement());
        }
        return new Diagram(
                editable.under(editable.rules().withoutGravityOrLockTimer())
                        .start()
                        .snapshot(),
                List.of(new Mark.Placed(moves.get(moves.size() - 1).placement(), Grades.colour(Grade.BEST))));
    }
}
