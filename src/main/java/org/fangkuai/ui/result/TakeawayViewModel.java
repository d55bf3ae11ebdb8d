package org.fangkuai.ui.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.coach.Insights;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.history.CategoryInsights;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.replay.Replay;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.session.review.StoredGameReviewer;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundReviews;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/**
 * The coach's takeaway from the game that has just ended. The game is reviewed whenever {@link BackgroundReviews} may
 * run, and in their place. A review that is interrupted goes on from the move that it had reached.
 */
public final class TakeawayViewModel {
    private static final Insights NO_GAMES = new Insights(List.of());

    private final BackgroundReviews reviews;
    private final GameRepository repository;
    private final Notices notices;
    private final Executor threads;
    private final LatestTask<Reviewed> grading;
    private final List<MoveReview> graded = new ArrayList<>();
    private final BooleanProperty unreviewed = new SimpleBooleanProperty();
    private final DoubleProperty progress = new SimpleDoubleProperty();
    private final ObjectProperty<Optional<Advice>> advice = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<OptionalDouble> accuracy = new SimpleObjectProperty<>(OptionalDouble.empty());
    private final ObjectProperty<Insights> recent = new SimpleObjectProperty<>(NO_GAMES);
    private Optional<Replay> game = Optional.empty();

    private record Reviewed(Replay game, Review review, Advice advice) {}

    public TakeawayViewModel(
            BackgroundReviews reviews, GameRepository repository, BackgroundTasks tasks, Notices notices) {
        this.reviews = reviews;
        this.repository = repository;
        this.notices = notices;
        threads = tasks.executor();
        grading = tasks.latest();
        reviews.waitWhile(unreviewed);
        reviews.allowed().subscribe((before, now) -> gradeIfAllowed());
        repository.changes().subscribe((before, now) -> countGames());
    }

    /** Drops the review of the previous game, finished or not. */
    void show(Optional<Replay> next) {
        game = next;
        graded.clear();
        progress.set(0);
        advice.set(Optional.empty());
        accuracy.set(OptionalDouble.empty());
        recent.set(NO_GAMES);
        unreviewed.set(next.isPresent());
        gradeIfAllowed();
    }

    /** The share of the moves that are graded, from 0 to 1. */
    ObservableValue<Number> progress() {
        return progress;
    }

    /** Empty until every move is graded. */
    ObservableValue<Optional<Advice>> advice() {
        return advice;
    }

    ObservableValue<OptionalDouble> accuracy() {
        return accuracy;
    }

    /** See {@link Advice#detail}. */
    ObservableValue<Message> detail() {
        return Bindings.createObjectBinding(
                () -> advice.get().map(given -> given.detail(recent.get())).orElse(Message.NONE), advice, recent);
    }

    private void gradeIfAllowed() {
        grading.cancel();
        if (unreviewed.get() && reviews.allowed().getValue()) {
            Replay played = game.orElseThrow();
            List<MoveReview> soFar = new ArrayList<>(graded);
            grading.runWithUpdates(updates -> grade(played, soFar, updates), this::finish, notices::post);
        }
    }

    private Reviewed grade(Replay played, List<MoveReview> all, Executor updates) {
        GameSetup setup = played.gameStart().setup();
        List<PlayedMove> moves = played.moves();
        new ReviewJob(setup, setup.spec().strategy(), moves, all.size()).run(threads, found -> {
            all.add(found);
            updates.execute(() -> {
                graded.add(found);
                progress.set((double) graded.size() / moves.size());
            });
        });
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        Review review = new Review(all);
        return new Reviewed(played, review, Advice.of(played, review));
    }

    /** The review is stored before the background reviews go on, so that they do not repeat it. */
    private void finish(Reviewed done) {
        repository.search(StoredGameReviewer.saving(done.game, done.review), kept -> repository.refresh());
        unreviewed.set(false);
        accuracy.set(done.review.accuracy());
        advice.set(Optional.of(done.advice));
    }

    private void countGames() {
        game.filter(any -> advice.get().isPresent())
                .ifPresent(played ->
                        repository.search(history -> CategoryInsights.in(history, played.category()), found -> {
                            if (game.equals(Optional.of(played))
                                    && found.category().equals(Optional.of(played.category()))) {
                                recent.set(found.insights());
                            }
                        }));
    }
}
