package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.board.Board;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.input.Action;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.learn.Mistake;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.text.Message;
import org.fangkuai.ui.review.Diagram;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;

/** The view model of practising mistakes: finding them, asking for each, and grading the answers. */
final class MistakesViewModel extends ExerciseViewModel {
    enum Phase {
        SEARCHING,
        /** The search was cancelled. */
        CANCELLED,
        /** It found none. */
        NONE,
        /** All have been asked. */
        DONE,
        ASKING,
        JUDGING,
        JUDGED
    }

    final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.NONE);
    final ObjectProperty<DrillQueue<Mistake>> drill = new SimpleObjectProperty<>(DrillQueue.of(List.of()));
    final ObjectProperty<Optional<MoveReview>> moveReview = new SimpleObjectProperty<>(Optional.empty());
    final DoubleProperty progress = new SimpleDoubleProperty();

    /** Whether the position came from a review, to which the player returns. */
    final BooleanProperty single = new SimpleBooleanProperty();

    /** The move that is being graded, or has been. */
    final ObjectProperty<Optional<PlayedMove>> answer = new SimpleObjectProperty<>(Optional.empty());

    private final GameRepository repository;
    private final Notices notices;
    private final Executor threads;
    private final LatestTask<List<Mistake>> searching;
    private final LatestTask<MoveReview> grading;
    private Runnable returnToReview = () -> {};

    /** Only the first answer to a position counts. */
    private Optional<Boolean> solvedAtOnce = Optional.empty();

    MistakesViewModel(
            GameStart start,
            Consumer<Runnable> updates,
            BackgroundTasks tasks,
            GameRepository repository,
            Notices notices) {
        super(start, updates);
        this.repository = repository;
        this.notices = notices;
        threads = tasks.executor();
        searching = tasks.latest();
        grading = tasks.latest();
        marks.bind(Bindings.createObjectBinding(
                () -> moveReview
                        .get()
                        .map(Diagram::of)
                        .or(() -> answer.get().map(Diagram::of))
                        .map(Diagram::marks)
                        .orElse(List.of()),
                moveReview,
                answer));
    }

    private void search() {
        MistakeFinder finder = repository.mistakeFinder(threads);
        phase.set(Phase.SEARCHING);
        progress.set(0);
        searching.runWithUpdates(
                updates -> finder.find(share -> updates.execute(() -> progress.set(share))),
                due -> begin(DrillQueue.of(due), Phase.NONE),
                reason -> {
                    notices.post(Message.of("history.unreadable", reason));
                    cancel();
                });
    }

    /** Asks for one position, in place of those that are due. */
    void retry(Mistake mistake, Runnable back) {
        returnToReview = back;
        cancel();
        single.set(true);
        begin(DrillQueue.of(List.of(mistake)), Phase.DONE);
    }

    void cancel() {
        searching.cancel();
        single.set(false);
        begin(DrillQueue.of(List.of()), Phase.CANCELLED);
    }

    void askAgain() {
        drill.get().task().ifPresent(any -> reset(Phase.ASKING));
    }

    @Override
    void placed(PlayedMove placed) {
        grade(mistake().playedMove().retried(placed.lock(), placed.finesse()));
    }

    /** The verdict on the move of the game itself shows the better one. */
    void reveal() {
        if (phase.get() == Phase.ASKING) {
            count(false);
            grade(mistake().playedMove());
        }
    }

    boolean isSolved() {
        return moveReview.get().filter(last -> last.grade().isGoodOrBest()).isPresent();
    }

    /** Goes back to the review that the position came from, or else on to the next position. */
    void proceed() {
        if (single.get()) {
            returnToReview.run();
        } else {
            next();
        }
    }

    @Override
    void enter() {
        if (!single.get()) {
            search();
        }
    }

    @Override
    void leave() {
        cancel();
    }

    @Override
    boolean accepts(Button button) {
        return phase.get() == Phase.ASKING;
    }

    @Override
    void perform(Action command) {
        if (command == Action.HINT) {
            reveal();
        } else if (command == Action.START && isSolved()) {
            proceed();
        } else {
            askAgain();
        }
    }

    private void next() {
        DrillQueue<Mistake> now = drill.get();
        begin(
                solvedAtOnce
                        .map(solved ->
                                solved ? now.afterSuccess() : now.afterMiss().skipping())
                        .orElseGet(now::skipping),
                Phase.DONE);
    }

    private void begin(DrillQueue<Mistake> next, Phase ifEmpty) {
        drill.set(next);
        solvedAtOnce = Optional.empty();
        reset(next.task().isPresent() ? Phase.ASKING : ifEmpty);
    }

    private void reset(Phase next) {
        grading.cancel();
        moveReview.set(Optional.empty());
        answer.set(Optional.empty());
        phase.set(next);
        drill.get()
                .task()
                .ifPresentOrElse(
                        mistake -> update(() -> session.open(
                                mistake.gameStart(), mistake.playedMove().toRetry())),
                        () -> open(Board.EMPTY, List.of()));
    }

    private void grade(PlayedMove playedMove) {
        GameSetup setup = mistake().gameStart().setup();
        reset(Phase.JUDGING);
        answer.set(Optional.of(playedMove));
        grading.run(
                () -> new Coach(setup).judge(playedMove),
                found -> {
                    count(found.grade().isGoodOrBest());
                    moveReview.set(Optional.of(found));
                    phase.set(Phase.JUDGED);
                },
                notices::post);
    }

    /** To repeat what a review has just shown solves nothing. */
    private void count(boolean solved) {
        Mistake asked = mistake();
        if (solvedAtOnce.isEmpty() && !(solved && single.get())) {
            solvedAtOnce = Optional.of(solved);
            repository.search(
                    history -> history.reviews()
                            .practised(asked.game(), asked.playedMove().number(), solved),
                    known -> {});
        }
    }

    private Mistake mistake() {
        return drill.get().task().orElseThrow();
    }
}
