package org.fangkuai.ui.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.position.Move;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.ui.kit.BackgroundTasks;
import org.fangkuai.ui.kit.Context;

/** The view model of a review: the verdicts as they come in, the move that is looked at, and the step of its better line. */
final class ReviewViewModel {
    private final Context context;
    private final ObjectProperty<GameRecord> replay;
    private final ObjectProperty<List<PlayedMove>> playedMoves = new SimpleObjectProperty<>(List.of());
    private final ObservableList<MoveReview> moveReviews = FXCollections.observableArrayList();
    private final ObjectBinding<Review> review =
            Bindings.createObjectBinding(() -> new Review(moveReviews), moveReviews);
    private final IntegerProperty index = new SimpleIntegerProperty();
    private final IntegerProperty lineStep = new SimpleIntegerProperty();
    private final ObjectBinding<Optional<MoveReview>> moveReview = Bindings.createObjectBinding(
            () -> index.get() < moveReviews.size() ? Optional.of(moveReviews.get(index.get())) : Optional.empty(),
            index,
            moveReviews);
    private final ObjectProperty<Optional<ReviewJob>> running = new SimpleObjectProperty<>(Optional.empty());

    /** Until the player has chosen a move, the first mistake that is found is shown. */
    private boolean chosen;

    ReviewViewModel(Context context, GameRecord first) {
        this.context = context;
        replay = new SimpleObjectProperty<>(first);
    }

    /** What has been graded of the same game is kept. */
    void open(GameRecord game, List<PlayedMove> moves) {
        if (!game.equals(replay.get()) || playedMoves.get().isEmpty()) {
            stop();
            select(0);
            moveReviews.clear();
            playedMoves.set(List.of());
            chosen = false;
            replay.set(game);
            playedMoves.set(moves);
        }
    }

    ObservableValue<GameRecord> replay() {
        return replay;
    }

    ObservableValue<List<PlayedMove>> playedMoves() {
        return playedMoves;
    }

    ObservableList<MoveReview> moveReviews() {
        return moveReviews;
    }

    ObservableValue<Review> review() {
        return review;
    }

    ReadOnlyIntegerProperty index() {
        return index;
    }

    /** 0 for the move as it was played, and from 1 for the moves of the better line. */
    ReadOnlyIntegerProperty lineStep() {
        return lineStep;
    }

    /** That on the move which is looked at, once it has been graded. */
    ObservableValue<Optional<MoveReview>> moveReview() {
        return moveReview;
    }

    ObservableValue<Boolean> isRunning() {
        return running.map(Optional::isPresent);
    }

    boolean isComplete() {
        return moveReviews.size() == playedMoves.get().size();
    }

    Optional<PlayedMove> playedMove() {
        return playedMoves.get().stream().skip(index.get()).findFirst();
    }

    List<Move> line() {
        return moveReview
                .get()
                .flatMap(MoveReview::advice)
                .map(MoveReview.Advice::line)
                .orElse(List.of());
    }

    /** Grades the moves that are left. */
    void start() {
        if (running.get().isEmpty() && !isComplete()) {
            ReviewJob job = new ReviewJob(
                    replay.get().gameStart().setup(),
                    playedMoves
                            .get()
                            .subList(moveReviews.size(), playedMoves.get().size()));
            running.set(Optional.of(job));
            BackgroundTasks.await(
                    job.start(context.host().background(), found -> Platform.runLater(() -> add(job, found))),
                    done -> {},
                    context.notices()::post);
        }
    }

    void stop() {
        running.get().ifPresent(ReviewJob::cancel);
        running.set(Optional.empty());
    }

    void select(int wanted) {
        chosen = true;
        lineStep.set(0);
        index.set(Math.max(0, Math.min(wanted, playedMoves.get().size() - 1)));
    }

    void step(int moves) {
        select(index.get() + moves);
    }

    void stepLine(int moves) {
        chosen = true;
        lineStep.set(Math.max(0, Math.min(lineStep.get() + moves, line().size())));
    }

    /** After the last comes the first again. */
    void nextMistake() {
        List<Integer> mistakes = review.get().mistakes();
        Stream.concat(mistakes.stream().filter(number -> number > index.get() + 1), mistakes.stream())
                .findFirst()
                .ifPresent(number -> select(number - 1));
    }

    private void add(ReviewJob job, MoveReview found) {
        if (!running.get().equals(Optional.of(job))) {
            return;
        }
        moveReviews.add(found);
        if (!chosen && found.grade().isMistake()) {
            select(moveReviews.size() - 1);
        }
        if (isComplete()) {
            stop();
            context.repository().search(MistakeFinder.keeping(replay.get(), review.get()), kept -> {});
        }
    }
}
