package org.fangkuai.ui.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.TimeLost;
import org.fangkuai.coach.TurningPoint;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.text.Message;

/** Something to say about a whole game, and the move or the lesson that it leads to, if any. */
record Note(Message text, Optional<PlayedMove> move, Optional<Lesson> lesson) {
    Note(Message text, Optional<PlayedMove> move) {
        this(text, move, Optional.empty());
    }

    static List<Note> about(ReviewedGame game, Review review) {
        Strategy goal = game.game().gameStart().setup().spec().strategy();
        return Stream.of(
                        game.battle()
                                .flatMap(course -> TurningPoint.in(course, review))
                                .map(point -> new Note(point.sentence(), Optional.of(point.move()))),
                        review.takeaway().map(takeaway -> new Note(takeaway.sentence(), takeaway.worst())),
                        review.takeaway()
                                .flatMap(takeaway -> LessonBook.standard()
                                        .teaching(takeaway.habit().fault()))
                                .map(lesson -> new Note(
                                        Message.of("lessons.link", lesson.title()),
                                        Optional.empty(),
                                        Optional.of(lesson))),
                        TimeLost.in(review, goal).map(time -> new Note(time.sentence(), time.slowest())))
                .flatMap(Optional::stream)
                .toList();
    }
}
