package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.text.Message;

/**
 * The coach's review of one move.
 *
 * @param loss how much worse the move is than the best, on the scale of the {@link Grade}s; NaN if it could not be judged
 * @param advice absent if no move was better
 * @param departure present if the player left an opener with this move
 */
public record MoveReview(
        PlayedMove playedMove,
        double loss,
        Optional<Advice> advice,
        Optional<Plan> plan,
        Optional<Praise> praise,
        Optional<Message> departure) {
    /** A move with this loss has an accuracy of one half. */
    private static final double HALF_ACCURACY = 0.55;

    /**
     * A better move, and why it is better.
     *
     * @param line the better move, followed by the best continuation found
     * @param cost what the played move costs
     * @param gain what that line earns, if there is something to point at
     * @param keys present if the better move is a spin or a tuck
     */
    public record Advice(
            List<Move> line, Reason reason, Cost cost, Optional<Message> gain, Optional<KeySequence> keys) {

        public Move move() {
            return line.get(0);
        }
    }

    static MoveReview best(PlayedMove move) {
        return new MoveReview(
                move,
                0,
                Optional.empty(),
                Optional.empty(),
                Praise.of(move.lock().clear()),
                Optional.empty());
    }

    static MoveReview worse(PlayedMove move, double loss, Advice advice) {
        Optional<Praise> praise =
                Praise.of(move.lock().clear()).filter(any -> Grade.of(loss).isGoodOrBest());
        return new MoveReview(move, loss, Optional.of(advice), Optional.empty(), praise, Optional.empty());
    }

    static MoveReview unjudged(PlayedMove move) {
        return new MoveReview(move, Double.NaN, Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    MoveReview following(Plan followed) {
        return new MoveReview(playedMove, loss, advice, Optional.of(followed), praise, departure);
    }

    MoveReview praised(Praise earned) {
        return new MoveReview(playedMove, loss, advice, plan, Optional.of(earned), departure);
    }

    MoveReview leaving(Optional<Message> opener) {
        return new MoveReview(playedMove, loss, advice, plan, praise, opener);
    }

    public boolean isJudged() {
        return !Double.isNaN(loss);
    }

    public Grade grade() {
        return isJudged() ? Grade.of(loss) : Grade.UNJUDGED;
    }

    /** Returns the accuracy, from 0 to 1. The move must have been judged. */
    public double accuracy() {
        return grade() == Grade.BEST ? 1 : 1 / (1 + StrictMath.pow(loss / HALF_ACCURACY, 3));
    }

    public Optional<Move> better() {
        return advice.map(Advice::move);
    }

    /** The presses of the better move, if it is a spin or a tuck. */
    public Optional<KeySequence> keys() {
        return advice.flatMap(Advice::keys);
    }

    /** Returns what the move costs, unless it is the best. */
    public Optional<Cost> cost() {
        return advice.map(Advice::cost);
    }

    /** Returns what was wrong with the move, if its grade is worse than good. */
    public Optional<Reason> reason() {
        return advice.filter(any -> !grade().isGoodOrBest()).map(Advice::reason);
    }

    /** What was wrong with the move and what that costs, or what was right with it. */
    public Message sentence() {
        return departure.map(left -> Message.of("review.and", verdict(), left)).orElseGet(this::verdict);
    }

    private Message verdict() {
        if (!isJudged()) {
            return Message.of("review.unjudged");
        }
        return reason().map(this::withCost)
                .or(() -> praise.map(Praise::sentence))
                .or(() -> plan.map(Plan::sentence))
                .orElse(Message.of(advice.isEmpty() ? "review.nothingBetter" : "review.sound"));
    }

    /** Topping out costs the whole game, so it needs no figure. */
    private Message withCost(Reason reason) {
        Message fault = reason.sentence(playedMove.lock().piece().piece());
        return reason.fault() == Fault.TOPS_OUT
                ? fault
                : Message.of(
                        "review.and",
                        fault,
                        Message.of("review.cost", cost().orElseThrow().label()));
    }

    /** Where the better move goes, and what that achieves. */
    public Optional<Message> suggestion() {
        return advice.map(given -> {
            Message place = MoveText.of(given.move());
            if (grade().isGoodOrBest()) {
                return Message.of("review.slightlyBetter", place);
            }
            return given.gain
                    .map(gain -> Message.of("review.betterGains", place, gain))
                    .orElse(Message.of(given.reason.fault().key("remedy"), place, given.reason.detail()));
        });
    }
}
