package org.fangkuai.learn.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Bounds;
import org.fangkuai.rules.Spin;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;

/** Finds out whether the one piece that is left can still finish a position, so that the move before it is blamed. */
final class LastPiece {
    private LastPiece() {}

    /** Returns a failure if no place for the last piece meets the objective, naming the demand that none meets. */
    static Optional<Verdict> failure(TaskAttempt attempt, LessonObjective objective) {
        List<TaskAttempt> endings = new ArrayList<>();
        for (Move move : moves(attempt)) {
            TaskAttempt ending = attempt.play(move);
            if (objective.judge(ending) instanceof Verdict.Solved) {
                return Optional.empty();
            }
            endings.add(ending);
        }
        String played = attempt.last().move().placement().piece().name();
        String last = attempt.piecesLeft().get(0).name();
        return Optional.of(unmet(objective, endings)
                .map(demand -> Verdict.failed("lesson.verdict.deadEnd", played, last, demand))
                .orElseGet(() -> Verdict.failed("lesson.verdict.deadEndOfAll", played, last)));
    }

    /** Returns the prompt of the goal if no ending reaches it, or of a condition that all which do reach it break. */
    private static Optional<Message> unmet(LessonObjective objective, List<TaskAttempt> endings) {
        List<TaskAttempt> left = endings.stream()
                .filter(ending -> objective.goal().judge(ending) instanceof Verdict.Solved)
                .toList();
        if (left.isEmpty()) {
            return Optional.of(objective.goal().prompt());
        }
        return objective.conditions().stream()
                .filter(condition -> left.stream()
                        .allMatch(ending -> condition.failure(ending).isPresent()))
                .map(Condition::prompt)
                .findFirst();
    }

    /**
     * Returns every place where the piece could rest, and a T also as a spin. Whether it can get there is not asked,
     * because that depends on the player's kicks, and a failure must be certain.
     */
    private static List<Move> moves(TaskAttempt attempt) {
        Position position = attempt.position();
        Board board = position.board();
        Piece piece = attempt.piecesLeft().get(0);
        Bounds bounds = position.rules().bounds();
        List<Spin> spins = piece == Piece.T ? List.of(Spin.NONE, Spin.FULL) : List.of(Spin.NONE);
        return Finesse.places(piece).stream()
                .flatMap(place -> IntStream.rangeClosed(0, board.height()).mapToObj(y -> place.moved(0, y)))
                .filter(place -> bounds.fits(board, place) && !bounds.fits(board, place.moved(0, -1)))
                .flatMap(place -> spins.stream().map(spin -> position.moveTo(place, spin)))
                .toList();
    }
}
