package org.fangkuai.ui.learn.drills;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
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
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.text.Message;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.practice.ExerciseViewModel;
import org.fangkuai.ui.review.Diagram;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.GameRepository;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.Notices;
import org.fangkuai.ui.services.SettingsViewModel;

/**
 * The view model for practising mistakes. It finds the mistakes, presents each position, and grades the player's
 * answers.
 */
public final class MistakesViewModel extends ExerciseViewModel {
    enum Phase {
        SEARCHING,
        /** The search was cancelled. */
        CANCELLED,
        /** The search found no mistakes. */
        NONE,
        /** Every position has been presented. */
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
    final BooleanProperty fromReview = new SimpleBooleanProperty();

    /** The move that is being graded, or has been. */
    final ObjectProperty<Optional<PlayedMove>> answer = new SimpleObjectProperty<>(Optional.empty());

    private final GameRepository repository;
    private final Notices notices;
    private final Executor threads;
    private final LatestTask<List<Mistake>> searching;
    private final LatestTask<MoveReview> grading;
    private Runnable returnToReview = () -> {};

    /** Whether the first answer to this position was right, or empty before any answer. Later answers do not count. */
    private Optional<Boolean> firstAnswerRight = Optional.empty();

    public MistakesViewModel(
            GameLoop.Factory loops,
            SettingsViewModel settings,
            BackgroundTasks tasks,
            GameRepository repository,
            Notices notices) {
        super(loops, settings);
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

    /** Looks for the mistakes that are due, and presents the first. */
    void search() {
        cancel();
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

    /** Presents one position from a review, instead of the mistakes that are due. */
    void retry(Mistake mistake, Runnable back) {
        returnToReview = back;
        cancel();
        fromReview.set(true);
        begin(DrillQueue.of(List.of(mistake)), Phase.DONE);
    }

    void cancel() {
        searching.cancel();
        fromReview.set(false);
        begin(DrillQueue.of(List.of()), Phase.CANCELLED);
    }

    void askAgain() {
        drill.get().task().ifPresent(any -> reset(Phase.ASKING));
    }

    @Override
    protected void placed(PlayedMove placed) {
        grade(mistake().playedMove().retried(placed.lock(), placed.finesse()));
    }

    /** Reveals the better move by grading the move from the original game. This counts as a miss. */
    void reveal() {
        if (phase.get() == Phase.ASKING) {
            recordAnswer(false);
            grade(mistake().playedMove());
        }
    }

    boolean isSolved() {
        return moveReview.get().filter(last -> last.grade().isGoodOrBest()).isPresent();
    }

    /** Goes back to the review that the position came from, or else on to the next position. */
    void proceed() {
        if (fromReview.get()) {
            returnToReview.run();
        } else {
            next();
        }
    }

    @Override
    protected boolean accepts(Button button) {
        return phase.get() == Phase.ASKING;
    }

    @Override
    public void perform(Action command) {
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
                firstAnswerRight
                        .map(solved ->
                                solved ? now.afterSuccess() : now.afterMiss().skipping())
                        .orElseGet(now::skipping),
                Phase.DONE);
    }

    private void begin(DrillQueue<Mistake> next, Phase ifEmpty) {
        drill.set(next);
        firstAnswerRight = Optional.empty();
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
                    recordAnswer(found.grade().isGoodOrBest());
                    moveReview.set(Optional.of(found));
                    phase.set(Phase.JUDGED);
                },
                notices::post);
    }

    /**
     * Records the first answer to a position. A right answer to a position from a review is not recorded, because the
     * review has just shown the better move.
     */
    private void recordAnswer(boolean solved) {
        Mistake asked = mistake();
        if (firstAnswerRight.isEmpty() && !(solved && fromReview.get())) {
            firstAnswerRight = Optional.of(solved);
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
