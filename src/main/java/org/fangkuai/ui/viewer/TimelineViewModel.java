package org.fangkuai.ui.viewer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.session.review.StoredGameReviewer;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/**
 * Finds the marks of a game's timeline in the background: first its clears, and then its mistakes. These come from the
 * stored review, or else from a new one, which uses a single thread and is stored in its turn.
 */
public final class TimelineViewModel {

    private final GameRepository repository;
    private final Notices notices;
    private final LatestTask<List<PlayedMove>> reading;
    private final LatestTask<Review> grading;
    private final ObjectProperty<GameCourse> course = new SimpleObjectProperty<>(GameCourse.empty(0));

    /** The game whose marks are not complete yet. */
    private Optional<GameRecord> unfinished = Optional.empty();

    /** Identifies the search that is running, so that an answer from the history to an earlier one is dropped. */
    private Optional<Object> search = Optional.empty();

    public TimelineViewModel(GameRepository repository, BackgroundTasks tasks, Notices notices) {
        this.repository = repository;
        this.notices = notices;
        reading = tasks.latest();
        grading = tasks.latest();
    }

    ObservableValue<GameCourse> course() {
        return course;
    }

    ObservableValue<Boolean> isGrading() {
        return grading.running();
    }

    void show(GameRecord game) {
        stop();
        course.set(GameCourse.empty(game.length()));
        unfinished = Optional.of(game);
        resume();
    }

    /** Starts the work again, if it was stopped before its end. */
    void resume() {
        if (search.isEmpty()) {
            unfinished.ifPresent(game -> {
                search = Optional.of(new Object());
                reading.run(game::moves, moves -> findMistakes(game, moves), notices::post);
            });
        }
    }

    void stop() {
        search = Optional.empty();
        reading.cancel();
        grading.cancel();
    }

    private void findMistakes(GameRecord game, List<PlayedMove> moves) {
        Optional<Object> asking = search;
        course.set(GameCourse.of(game.length(), moves));
        repository.search(history -> history.reviews().mistakesOf(game.info().id()), stored -> {
            if (asking.equals(search)) {
                stored.ifPresentOrElse(numbers -> finish(moves, numbers), () -> grade(game, moves));
            }
        });
    }

    private void finish(List<PlayedMove> moves, List<Integer> mistakes) {
        Set<Integer> numbers = Set.copyOf(mistakes);
        mark(moves.stream().filter(move -> numbers.contains(move.number())).toList());
        unfinished = Optional.empty();
    }

    private void grade(GameRecord game, List<PlayedMove> moves) {
        grading.runWithUpdates(
                updates -> {
                    List<MoveReview> found = new ArrayList<>();
                    new ReviewJob(game.gameStart().setup(), moves).run(Runnable::run, review -> {
                        found.add(review);
                        if (review.grade().isMistake()) {
                            updates.execute(() -> mark(List.of(review.playedMove())));
                        }
                    });
                    return new Review(found);
                },
                review -> {
                    unfinished = Optional.empty();
                    repository.search(StoredGameReviewer.saving(game, review), kept -> {});
                },
                notices::post);
    }

    private void mark(List<PlayedMove> mistakes) {
        course.set(
                course.get().with(mistakes.stream().map(TimelineMark::ofMistake).toList()));
    }
}
