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
    /** Shows the played move and the better move, on the board as it was before the move. */
    public static Diagram of(MoveReview moveReview) {
        return of(moveReview, /* withAnswer= */ true);
    }

    static Diagram of(MoveReview moveReview, boolean withAnswer) {
        List<Mark> marks = new ArrayList<>();
        marks.add(new Mark.Placed(moveReview.playedMove().lock().piece(), Grades.colour(moveReview.grade())));
        moveReview.better().filter(any -> withAnswer).ifPresent(move -> marks.add(new Mark.Better(move.placement())));
        moveReview.reason().ifPresent(reason -> marks.add(new Mark.Crossed(reason.cells())));
        return new Diagram(moveReview.playedMove().before().game(), marks);
    }

    /** Shows a move that has no grade yet. */
    public static Diagram of(PlayedMove playedMove) {
        return new Diagram(
                playedMove.before().game(),
                List.of(new Mark.Placed(playedMove.lock().piece(), "text")));
    }

    /** Shows the last move of a sequence, on the board that results from the earlier moves. */
    static Diagram of(Snapshot start, List<Move> moves) {
        EditablePosition position = EditablePosition.of(start);
        for (Move move : moves.subList(0, moves.size() - 1)) {
            position = position.after(move);
        }
        return new Diagram(
                position.under(position.rules().withoutGravityOrLockTimer())
                        .start()
                        .snapshot(),
                List.of(new Mark.Placed(moves.get(moves.size() - 1).placement(), Grades.colour(Grade.BEST))));
    }
}
