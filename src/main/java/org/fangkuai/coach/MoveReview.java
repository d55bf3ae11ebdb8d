package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.text.Message;

/**
 * The coach's review of one move.
 *
 * @param loss how much worse the move is than the best, in needless holes; NaN if the move could not be judged
 * @param advice absent if no move was better
 */
public record MoveReview(PlayedMove playedMove, double loss, Optional<Advice> advice) {
    /** A loss of 1 halves a move's accuracy. */
    private static final double HALVING = StrictMath.log(2);

    /**
     * A better move, and why it is better.
     *
     * @param line the better move, followed by the best continuation found
     */
    public record Advice(List<Move> line, Reason reason) {
        public Move move() {
            return line.get(0);
        }
    }

    static MoveReview best(PlayedMove move) {
        return new MoveReview(move, 0, Optional.empty());
    }

    static MoveReview unjudged(PlayedMove move) {
        return new MoveReview(move, Double.NaN, Optional.empty());
    }

    public boolean isJudged() {
        return !Double.isNaN(loss);
    }

    public Grade grade() {
        return isJudged() ? Grade.of(loss) : Grade.UNJUDGED;
    }

    /** Returns the accuracy, from 0 to 1. The move must have been judged. */
    public double accuracy() {
        return grade() == Grade.BEST ? 1 : StrictMath.exp(-HALVING * loss);
    }

    public Optional<Move> better() {
        return advice.map(Advice::move);
    }

    /** Returns what was wrong with the move, if its grade is worse than good. */
    public Optional<Reason> reason() {
        return advice.filter(any -> !grade().isGoodOrBest()).map(Advice::reason);
    }

    public Message sentence() {
        if (!isJudged()) {
            return Message.of("review.unjudged");
        }
        return reason().map(reason -> reason.sentence(playedMove.lock().piece().piece()))
                .orElse(Message.of(advice.isEmpty() ? "review.nothingBetter" : "review.sound"));
    }

    /** Where the better move goes, and what that achieves. */
    public Optional<Message> suggestion() {
        return better().map(move -> reason().map(
                        reason -> Message.of(reason.fault().key("remedy"), MoveText.of(move), reason.detail()))
                .orElse(Message.of("review.slightlyBetter", MoveText.of(move))));
    }
}
