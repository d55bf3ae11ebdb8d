package org.fangkuai.ui.review;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.bot.Move;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.Verdict;
import org.fangkuai.engine.Draft;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.replay.Turn;
import org.fangkuai.ui.paint.Mark;

/** A moment of a game with the coach's marks on it. */
public record Diagram(Snapshot game, List<Mark> marks) {
    /** The played move and the better one, on the well as it was before. */
    public static Diagram of(Verdict verdict) {
        List<Mark> marks = new ArrayList<>();
        marks.add(new Mark.Placed(verdict.turn().lock().piece(), Grades.colour(verdict.grade())));
        verdict.better().ifPresent(move -> marks.add(new Mark.Better(move.placement())));
        verdict.reason().ifPresent(reason -> marks.add(new Mark.Crossed(reason.cells())));
        return new Diagram(verdict.turn().seen(), marks);
    }

    /** A move that has no grade yet. */
    public static Diagram of(Turn turn) {
        return new Diagram(turn.seen(), List.of(new Mark.Placed(turn.lock().piece(), "text")));
    }

    /** The last of some moves from a position, on the well that the others leave. */
    static Diagram of(Snapshot start, List<Move> moves) {
        Draft draft = Draft.of(start);
        for (Move move : moves.subList(0, moves.size() - 1)) {
            draft = draft.after(move.placement());
        }
        return new Diagram(
                draft.under(draft.rules().unhurried()).start().snapshot(),
                List.of(new Mark.Placed(moves.get(moves.size() - 1).placement(), Grades.colour(Grade.BEST))));
    }
}
