package org.fangkuai.ui.result;

import java.util.List;
import java.util.Optional;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.Insights;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.Takeaway;
import org.fangkuai.learn.Mistake;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.Message;

/**
 * What the coach says about a whole game.
 *
 * @param fault the kind of mistake that cost the most, if there was a mistake
 * @param example the costliest move of that kind, or the first if none can be tried again
 */
record Advice(
        Message sentence,
        Optional<Fault> fault,
        Optional<MoveReview> example,
        Optional<Mistake> retry,
        Optional<Lesson> lesson) {

    /** One game is no habit. */
    private static final int MIN_GAMES = 2;

    /** The first call reads the lessons, which takes a while. */
    static Advice of(Replay game, Review review) {
        return review.takeaway()
                .map(takeaway -> of(game, review, takeaway))
                .orElseGet(() -> new Advice(
                        Message.of(review.accuracy().isPresent() ? "takeaway.clean" : "takeaway.unjudged"),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.empty()));
    }

    private static Advice of(Replay game, Review review, Takeaway takeaway) {
        Fault fault = takeaway.habit().fault();
        List<MoveReview> moves = review.moveReviews();
        return new Advice(
                new Takeaway(takeaway.habit(), Optional.empty()).sentence(),
                Optional.of(fault),
                takeaway.worst()
                        .map(move -> moves.get(move.number() - 1))
                        .or(() -> moves.stream()
                                .filter(move -> move.reason()
                                        .filter(reason -> reason.fault() == fault)
                                        .isPresent())
                                .findFirst()),
                takeaway.worst().map(move -> new Mistake(game.info().id(), game.gameStart(), move)),
                LessonBook.standard().teaching(fault));
    }

    /** Names the move in the picture, and says in how many of the reviewed games the same mistake was made. */
    Message detail(Insights recent) {
        long games = recent.games().stream()
                .filter(game -> game.habits().stream().anyMatch(habit -> fault.equals(Optional.of(habit.fault()))))
                .count();
        return example.map(move -> Message.of("takeaway.move", move.playedMove().number()))
                .map(move -> games < MIN_GAMES
                        ? move
                        : Message.of(
                                "review.and",
                                move,
                                Message.of(
                                        "takeaway.games", games, recent.games().size())))
                .orElse(Message.NONE);
    }
}
