package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.match.MatchState;
import org.fangkuai.position.Position;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.text.Message;

/**
 * The moment at which a round was lost.
 *
 * @param lastSafe the last move at which the stack and the waiting garbage filled no more than half of the board
 * @param attack the player's attack from then on
 * @param opponentsAttack the opponents' attack from then on
 * @param mistake the first blunder around that moment or after it, or else the first mistake, if there was one
 */
public record TurningPoint(PlayedMove lastSafe, int attack, int opponentsAttack, Optional<MoveReview> mistake) {
    /** A mistake this many moves earlier can still be what left the player without an answer. */
    private static final int MOVES_BEFORE = 5;

    /** Returns the turning point of a lost round whose moves are all graded. */
    public static Optional<TurningPoint> in(MatchCourse course, Review review) {
        List<MoveReview> moves = review.moveReviews();
        if (!course.isLost()
                || moves.isEmpty()
                || moves.size() != course.atMoves().size()) {
            return Optional.empty();
        }
        int safe = IntStream.range(0, moves.size())
                .filter(index -> isSafe(moves.get(index).playedMove()))
                .max()
                .orElse(0);
        MatchState then = course.atMoves().get(safe);
        return Optional.of(new TurningPoint(
                moves.get(safe).playedMove(),
                MatchCourse.ownAttack(course.end()) - MatchCourse.ownAttack(then),
                course.opponentsAttack(course.end()) - course.opponentsAttack(then),
                moves.subList(Math.max(0, safe - MOVES_BEFORE), moves.size()).stream()
                        .filter(move -> move.grade().isMistake())
                        .min(Comparator.comparing(move -> move.grade() != Grade.BLUNDER
                                || move.reason().orElseThrow().fault() == Fault.TOPS_OUT))));
    }

    /** The move to look at. */
    public PlayedMove move() {
        return mistake.map(MoveReview::playedMove).orElse(lastSafe);
    }

    public Message sentence() {
        return Message.of(
                "review.and",
                Message.of("review.turned", lastSafe.number(), opponentsAttack, attack),
                mistake.map(worst -> Message.of(
                                "review.lostBy",
                                worst.playedMove().number(),
                                worst.reason().orElseThrow().fault().label()))
                        .orElse(Message.of("review.outplayed")));
    }

    private static boolean isSafe(PlayedMove move) {
        Position position = move.position();
        return 2 * (position.board().height() + move.before().incoming())
                <= position.rules().bounds().visibleRows();
    }
}
