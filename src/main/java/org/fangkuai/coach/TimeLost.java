package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.fangkuai.board.Board;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.FinesseTracker;
import org.fangkuai.text.Message;

/**
 * Where the seconds of a race went. Each is measured against the player's own usual pace in the same game.
 *
 * @param hesitation the time beyond the usual, on pieces that took more than twice as long
 * @param finesse the time of the presses that were not needed
 * @param holes the time beyond the usual on pieces that went under an overhang, and the time of the pieces that holes wasted
 * @param slowest the move with the longest hesitation
 */
public record TimeLost(double hesitation, double finesse, double holes, Optional<PlayedMove> slowest) {
    private static final double HESITANT = 2;
    private static final double CELLS_OF_A_PIECE = 4;
    /** With fewer moves there is no usual pace. */
    private static final int MIN_MOVES = 10;

    private static final Set<Fault> HOLES = Set.of(Fault.COVERS, Fault.SEALS, Fault.BURIES, Fault.BLOCKS_WELL);

    /** Returns the lost time of a game that is played for speed. */
    public static Optional<TimeLost> in(Review review, Strategy goal) {
        List<PlayedMove> moves =
                review.moveReviews().stream().map(MoveReview::playedMove).toList();
        if ((goal != Strategy.SPRINT && goal != Strategy.DIG) || moves.size() < MIN_MOVES) {
            return Optional.empty();
        }
        double usual = median(moves, TimeLost::seconds);
        double perPress = median(moves, move -> seconds(move) / presses(move));
        ToDoubleFunction<PlayedMove> fumbling =
                move -> Math.min(seconds(move), perPress * move.finesse().latestFaults());
        ToDoubleFunction<PlayedMove> thinking = move -> seconds(move) - fumbling.applyAsDouble(move);
        List<PlayedMove> hesitant = moves.stream()
                .filter(move -> !isTucked(move) && thinking.applyAsDouble(move) > HESITANT * usual)
                .toList();
        double tucking = moves.stream()
                .filter(TimeLost::isTucked)
                .mapToDouble(move -> Math.max(0, thinking.applyAsDouble(move) - usual))
                .sum();
        return Optional.of(new TimeLost(
                hesitant.stream()
                        .mapToDouble(move -> thinking.applyAsDouble(move) - usual)
                        .sum(),
                moves.stream().mapToDouble(fumbling).sum(),
                tucking + usual * wastedPieces(review, goal),
                hesitant.stream().max(Comparator.comparingDouble(thinking))));
    }

    public Message sentence() {
        Message summary = Message.of("review.timeLost", hesitation, finesse, holes);
        return slowest.map(move ->
                        Message.of("review.and", summary, Message.of("review.slowest", move.number(), seconds(move))))
                .orElse(summary);
    }

    /** Every line counts in a Sprint, so no more pieces were wasted than are left on the board at the end. */
    private static double wastedPieces(Review review, Strategy goal) {
        double estimate = review.habits().stream()
                .filter(habit -> HOLES.contains(habit.fault()))
                .mapToDouble(habit -> habit.cost().amount())
                .sum();
        Board end = review.moveReviews()
                .get(review.moveReviews().size() - 1)
                .playedMove()
                .lock()
                .lock()
                .board();
        return goal == Strategy.SPRINT ? Math.min(estimate, end.cells().size() / CELLS_OF_A_PIECE) : estimate;
    }

    private static boolean isTucked(PlayedMove move) {
        return PlacementAnalysis.of(move.position(), move.played()).isUnderAnOverhang();
    }

    private static double seconds(PlayedMove move) {
        return (double) (move.lock().time() - move.before().game().time()) / Time.SECOND;
    }

    /** The presses of a piece, with its drop. */
    private static int presses(PlayedMove move) {
        return 1 + move.finesse().latest().map(FinesseTracker.Judged::presses).orElse(0);
    }

    private static double median(List<PlayedMove> moves, ToDoubleFunction<PlayedMove> amount) {
        return moves.stream().mapToDouble(amount).sorted().toArray()[moves.size() / 2];
    }
}
