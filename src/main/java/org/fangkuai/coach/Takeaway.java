package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.text.Message;

/**
 * The one thing to learn from a game: the habit that cost the most.
 *
 * @param worst the costliest move of that habit that can be tried again
 */
public record Takeaway(Habit habit, Optional<PlayedMove> worst) {
    static Takeaway of(Habit habit, List<MoveReview> reviews) {
        return new Takeaway(
                habit,
                reviews.stream()
                        .filter(review -> review.reason()
                                .filter(reason -> reason.fault() == habit.fault())
                                .isPresent())
                        .sorted(Comparator.comparingDouble(review -> -review.loss()))
                        .map(MoveReview::playedMove)
                        .filter(PlayedMove::canBeRetried)
                        .findFirst());
    }

    public Message sentence() {
        Message summary = Message.of(
                "review.takeaway",
                habit.fault().label(),
                habit.count(),
                habit.cost().label());
        return worst.map(move -> Message.of("review.and", summary, Message.of("review.tryMove", move.number())))
                .orElse(summary);
    }
}
