package org.fangkuai.ui.review;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.collections.ObservableSet;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.learn.Mistake;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.position.Move;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.review.ReviewJob;
import org.fangkuai.session.review.StoredGameReviewer;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.stats.Statistics;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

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
    private final GameState opponent;
    private final ObjectProperty<ReviewedGame> game;
    private final ObservableList<MoveReview> moveReviews = FXCollections.observableArrayList();
    private final ObjectBinding<Review> review =
            Bindings.createObjectBinding(() -> new Review(moveReviews), moveReviews);
    private final IntegerProperty index = new SimpleIntegerProperty();
    private final IntegerProperty lineStep = new SimpleIntegerProperty();
    private final BooleanProperty alwaysShowsAnswers = new SimpleBooleanProperty();
    /** The indexes of the mistakes whose better move the player has asked for, or has looked for. */
    private final ObservableSet<Integer> revealed = FXCollections.observableSet(new HashSet<>());

    private final ObjectBinding<Optional<MoveReview>> moveReview = Bindings.createObjectBinding(
            () -> index.get() < moveReviews.size() ? Optional.of(moveReviews.get(index.get())) : Optional.empty(),
            index,
            moveReviews);
    private final BooleanBinding answerHidden = Bindings.createBooleanBinding(
            () -> !alwaysShowsAnswers.get()
                    && !revealed.contains(index.get())
                    && moveReview
                            .get()
                            .filter(shown -> shown.grade().isMistake()
                                    && shown.playedMove().canBeRetried())
                            .isPresent(),
            moveReview,
            revealed,
            alwaysShowsAnswers);
    private final ObservableValue<Diagram> diagram;

    /** Whether a move has been selected. Until then, the first mistake that is found is selected automatically. */
    private boolean moveSelected;

    public ReviewViewModel(
            ReviewedGame first,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            GameRepository repository,
            Notices notices) {
        this.repository = repository;
        this.notices = notices;
        threads = tasks.executor();
        grading = tasks.latest();
        game = new SimpleObjectProperty<>(first);
        settings.bind(alwaysShowsAnswers, GameSettings.SHOW_ANSWERS);
        alwaysShowsAnswers.subscribe(() -> lineStep.set(0));
        diagram = Bindings.createObjectBinding(this::currentDiagram, game, index, moveReview, lineStep, answerHidden);
        state = new GameState(viewOf(diagram.getValue().game()));
        opponent = new GameState(state.viewProperty().get());
        diagram.subscribe(shown -> {
            state.update(viewOf(shown.game()));
            game.get().opponentAt(index.get()).ifPresent(opponent::update);
        });
    }

    GameState state() {
        return state;
    }

    /** The opponent's board when the selected move began. It means nothing in a game without opponents. */
    GameState opponent() {
        return opponent;
    }

    /** The position and marks that the board shows. */
    ObservableValue<Diagram> diagram() {
        return diagram;
    }

    /** The share of the moves that are graded, from 0 to 1. */
    ObservableValue<Number> progress() {
        return Bindings.createDoubleBinding(
                () -> isComplete() ? 1 : (double) moveReviews.size() / moves().size(), moveReviews, game);
    }

    /** Returns the selected move as a position to try again, or empty if it cannot be retried. Its answer shows from then on. */
    Optional<Mistake> retry() {
        GameRecord played = game.get().game();
        reveal();
        return playedMove()
                .filter(PlayedMove::canBeRetried)
                .map(move -> new Mistake(played.info().id(), played.gameStart(), move));
    }

    /** Opens a game for review. If the same game is already open, its grades are kept. */
    void open(ReviewedGame next) {
        if (!next.game().equals(game.get().game())) {
            stop();
            select(0);
            moveReviews.clear();
            revealed.clear();
            moveSelected = false;
            game.set(next);
        }
    }

    ObservableValue<ReviewedGame> game() {
        return game;
    }

    ObservableValue<GameRecord> replay() {
        return game.map(ReviewedGame::game);
    }

    List<PlayedMove> moves() {
        return game.get().moves();
    }

    ObservableList<MoveReview> moveReviews() {
        return moveReviews;
    }

    ObservableValue<Review> review() {
        return review;
    }

    /** What there is to say about the whole game. It waits for the last grade, because each grade could change it. */
    ObservableValue<List<Note>> notes() {
        return Bindings.createObjectBinding(
                () -> isComplete() ? Note.about(game.get(), review.get()) : List.of(), game, review, moveReviews);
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

    /** The same review, or empty while its better move is hidden. */
    ObservableValue<Optional<MoveReview>> answer() {
        return answerHidden.flatMap(hidden -> moveReview.map(shown -> shown.filter(any -> !hidden)));
    }

    ObservableValue<Boolean> isAnswerHidden() {
        return answerHidden;
    }

    BooleanProperty alwaysShowsAnswers() {
        return alwaysShowsAnswers;
    }

    void reveal() {
        revealed.add(index.get());
    }

    ObservableValue<Boolean> isRunning() {
        return grading.running();
    }

    boolean isComplete() {
        return moveReviews.size() == moves().size();
    }

    Optional<PlayedMove> playedMove() {
        return moves().stream().skip(index.get()).findFirst();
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
            GameSetup setup = game.get().game().gameStart().setup();
            ReviewJob job = new ReviewJob(setup, setup.spec().strategy(), moves(), moveReviews.size());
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
        index.set(Math.max(0, Math.min(wanted, moves().size() - 1)));
    }

    void step(int moves) {
        select(index.get() + moves);
    }

    void stepLine(int moves) {
        moveSelected = true;
        if (moves > 0) {
            reveal();
        }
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
            repository.search(StoredGameReviewer.saving(game.get().game(), review.get()), kept -> {});
        }
    }

    private Diagram currentDiagram() {
        boolean withAnswer = !answerHidden.get();
        Optional<PlayedMove> move = playedMove();
        if (move.isEmpty()) {
            return new Diagram(game.get().game().gameStart().newGame().snapshot(), List.of());
        }
        return lineStep.get() > 0
                ? Diagram.of(move.get().before().game(), line().subList(0, lineStep.get()))
                : moveReview.get().map(shown -> Diagram.of(shown, withAnswer)).orElseGet(() -> Diagram.of(move.get()));
    }

    private ViewState viewOf(Snapshot board) {
        GameStart gameStart = game.get().game().gameStart();
        return ViewState.alone(gameStart, gameStart.setup().spec(), board, Statistics.NONE, 0, List.of());
    }
}
