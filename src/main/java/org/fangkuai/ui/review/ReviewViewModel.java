package org.fangkuai.ui.review;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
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
import org.fangkuai.learn.Mistake;
import org.fangkuai.mode.GameStart;
import org.fangkuai.position.Move;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.stats.Statistics;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/**
 * The view model of a review: the grades as they arrive, the selected move, and the current step in its better line,
 * which is the sequence of moves that the coach suggests instead.
 */
public final class ReviewViewModel {
    private final GameRepository repository;
    private final Notices notices;
    private final Executor threads;
    private final LatestTask<Boolean> grading;
    private final GameState state;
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
    private final ObservableValue<Diagram> diagram;

    /** Whether a move has been selected. Until then, the first mistake that is found is selected automatically. */
    private boolean moveSelected;

    public ReviewViewModel(GameRecord first, BackgroundTasks tasks, GameRepository repository, Notices notices) {
        this.repository = repository;
        this.notices = notices;
        threads = tasks.executor();
        grading = tasks.latest();
        replay = new SimpleObjectProperty<>(first);
        diagram = Bindings.createObjectBinding(this::currentDiagram, playedMoves, index, moveReview, lineStep);
        state = new GameState(viewOf(diagram.getValue()));
        diagram.subscribe((before, shown) -> state.update(viewOf(shown)));
    }

    GameState state() {
        return state;
    }

    /** The position and marks that the board shows. */
    ObservableValue<Diagram> diagram() {
        return diagram;
    }

    /** The share of the moves that are graded, from 0 to 1. */
    ObservableValue<Number> progress() {
        return Bindings.createDoubleBinding(
                () -> isComplete()
                        ? 1
                        : (double) moveReviews.size() / playedMoves.get().size(),
                moveReviews,
                playedMoves);
    }

    /** Returns the selected move as a position to try again, or empty if it cannot be retried. */
    Optional<Mistake> toRetry() {
        return playedMove()
                .filter(PlayedMove::canBeRetried)
                .map(move -> new Mistake(replay.get().info().id(), replay.get().gameStart(), move));
    }

    /** Opens a game for review. If the same game is already open, its grades are kept. */
    void open(GameRecord game, List<PlayedMove> moves) {
        if (!game.equals(replay.get()) || playedMoves.get().isEmpty()) {
            stop();
            select(0);
            moveReviews.clear();
            playedMoves.set(List.of());
            moveSelected = false;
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

    /** The review of the selected move, or empty until the move has been graded. */
    ObservableValue<Optional<MoveReview>> moveReview() {
        return moveReview;
    }

    ObservableValue<Boolean> isRunning() {
        return grading.running();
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
        if (!grading.running().getValue() && !isComplete()) {
            ReviewJob job = new ReviewJob(
                    replay.get().gameStart().setup(),
                    playedMoves
                            .get()
                            .subList(moveReviews.size(), playedMoves.get().size()));
            grading.runWithUpdates(
                    updates -> {
                        job.run(threads, found -> updates.execute(() -> add(found)));
                        return true;
                    },
                    done -> {},
                    notices::post);
        }
    }

    void stop() {
        grading.cancel();
    }

    void select(int wanted) {
        moveSelected = true;
        lineStep.set(0);
        index.set(Math.max(0, Math.min(wanted, playedMoves.get().size() - 1)));
    }

    void step(int moves) {
        select(index.get() + moves);
    }

    void stepLine(int moves) {
        moveSelected = true;
        lineStep.set(Math.max(0, Math.min(lineStep.get() + moves, line().size())));
    }

    /** Selects the next mistake, and wraps around from the last to the first. */
    void nextMistake() {
        List<Integer> mistakes = review.get().mistakes();
        Stream.concat(mistakes.stream().filter(number -> number > index.get() + 1), mistakes.stream())
                .findFirst()
                .ifPresent(number -> select(number - 1));
    }

    private void add(MoveReview found) {
        moveReviews.add(found);
        if (!moveSelected && found.grade().isMistake()) {
            select(moveReviews.size() - 1);
        }
        if (isComplete()) {
            repository.search(MistakeFinder.saveReview(replay.get(), review.get()), kept -> {});
        }
    }

    private Diagram currentDiagram() {
        Optional<PlayedMove> move = playedMove();
        if (move.isEmpty()) {
            return new Diagram(replay.get().gameStart().newGame().snapshot(), List.of());
        }
        return lineStep.get() > 0
                ? Diagram.of(move.get().before().game(), line().subList(0, lineStep.get()))
                : moveReview.get().map(Diagram::of).orElseGet(() -> Diagram.of(move.get()));
    }

    private ViewState viewOf(Diagram shown) {
        GameStart gameStart = replay.get().gameStart();
        return ViewState.alone(gameStart, gameStart.setup().spec(), shown.game(), Statistics.NONE, 0, List.of());
    }
}
