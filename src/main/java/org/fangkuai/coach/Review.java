package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/** The reviews of a game's moves: all of them, or only the first ones. */
public record Review(List<MoveReview> moveReviews) {
    public static final Review NONE = new Review(List.of());

    public Review {
        moveReviews = List.copyOf(moveReviews);
    }

    /** The mean of the moves' accuracies, from 0 to 1. */
    public OptionalDouble accuracy() {
        return moveReviews.stream()
                .filter(MoveReview::isJudged)
                .mapToDouble(MoveReview::accuracy)
                .average();
    }

    public long count(Grade grade) {
        return moveReviews.stream()
                .filter(moveReview -> moveReview.grade() == grade)
                .count();
    }

    /** Returns the move numbers of the mistakes and blunders. */
    public List<Integer> mistakes() {
        return moveReviews.stream()
                .filter(moveReview -> moveReview.grade().isMistake())
                .map(moveReview -> moveReview.playedMove().number())
                .toList();
    }

    /** Returns each kind of fault that the game has, the costliest first. */
    public List<Habit> habits() {
        return Habit.merge(moveReviews.stream()
                .flatMap(review ->
                        review
                                .reason()
                                .map(reason -> new Habit(
                                        reason.fault(), 1, review.cost().orElseThrow()))
                                .stream()));
    }

    /** Returns the habit that cost the most. Topping out is how the other habits end, so it is named only if it is alone. */
    public Optional<Takeaway> takeaway() {
        return habits().stream()
                .min(Comparator.comparing(habit -> habit.fault() == Fault.TOPS_OUT))
                .map(habit -> Takeaway.of(habit, moveReviews));
    }
}
