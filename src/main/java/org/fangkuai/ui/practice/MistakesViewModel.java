package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.fangkuai.coach.Coach;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.learn.Mistake;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.session.review.MistakeFinder;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Context;

/** The view model of practising mistakes: finding them, asking for each, and grading the answers. */
final class MistakesViewModel {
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
    final ObjectProperty<DrillQueue<Mistake>> course = new SimpleObjectProperty<>(DrillQueue.of(List.of()));
    final ObjectProperty<Optional<MoveReview>> moveReview = new SimpleObjectProperty<>(Optional.empty());
    final DoubleProperty progress = new SimpleDoubleProperty();

    /** Whether the position came from a review, to which the player returns. */
    final BooleanProperty single = new SimpleBooleanProperty();

    /** The placement that is being graded, or has been. A verdict on any other comes too late. */
    final ObjectProperty<Optional<PlayedMove>> answer = new SimpleObjectProperty<>(Optional.empty());

    private final Context context;
    private final Consumer<Optional<Mistake>> stage;
    private Optional<MistakeFinder> finder = Optional.empty();

    /** Only the first answer to a position counts. */
    private Optional<Boolean> solvedAtOnce = Optional.empty();

    /** {@code stage} puts a position in the well, or empties it. */
    MistakesViewModel(Context context, Consumer<Optional<Mistake>> stage) {
        this.context = context;
        this.stage = stage;
    }

    void search() {
        MistakeFinder mine = context.repository().mistakeFinder();
        finder = Optional.of(mine);
        phase.set(Phase.SEARCHING);
        progress.set(0);
        context.tasks()
                .run(
                        () -> mine.find(share -> Platform.runLater(() -> progress.set(share))),
                        due -> finder.filter(mine::equals).ifPresent(wanted -> begin(DrillQueue.of(due), Phase.NONE)),
                        reason -> {
                            context.notices().post(Message.of("history.unreadable", reason));
                            cancel();
                        });
    }

    /** Asks for one position, in place of those that are due. */
    void retry(Mistake mistake) {
        cancel();
        single.set(true);
        begin(DrillQueue.of(List.of(mistake)), Phase.DONE);
    }

    void cancel() {
        finder.ifPresent(MistakeFinder::cancel);
        finder = Optional.empty();
        single.set(false);
        begin(DrillQueue.of(List.of()), Phase.CANCELLED);
    }

    void askAgain() {
        course.get().task().ifPresent(any -> reset(Phase.ASKING));
    }

    void judge(PlayedMove placed) {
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
        return moveReview.get().filter(last -> last.grade().isSound()).isPresent();
    }

    void next() {
        DrillQueue<Mistake> now = course.get();
        begin(
                solvedAtOnce
                        .map(solved ->
                                solved ? now.afterSuccess() : now.afterMiss().skipping())
                        .orElseGet(now::skipping),
                Phase.DONE);
    }

    private void begin(DrillQueue<Mistake> next, Phase ifEmpty) {
        course.set(next);
        solvedAtOnce = Optional.empty();
        reset(next.task().isPresent() ? Phase.ASKING : ifEmpty);
    }

    private void reset(Phase next) {
        moveReview.set(Optional.empty());
        answer.set(Optional.empty());
        phase.set(next);
        stage.accept(course.get().task());
    }

    private void grade(PlayedMove playedMove) {
        GameSetup setup = mistake().gameStart().setup();
        reset(Phase.JUDGING);
        answer.set(Optional.of(playedMove));
        context.tasks()
                .run(
                        () -> new Coach(setup).judge(playedMove),
                        found -> answer.get().filter(playedMove::equals).ifPresent(awaited -> {
                            count(found.grade().isSound());
                            moveReview.set(Optional.of(found));
                            phase.set(Phase.JUDGED);
                        }),
                        context.notices()::post);
    }

    /** To repeat what a review has just shown solves nothing. */
    private void count(boolean solved) {
        Mistake asked = mistake();
        if (solvedAtOnce.isEmpty() && !(solved && single.get())) {
            solvedAtOnce = Optional.of(solved);
            context.repository()
                    .search(
                            history -> history.reviews()
                                    .practised(asked.game(), asked.playedMove().number(), solved),
                            known -> {});
        }
    }

    private Mistake mistake() {
        return course.get().task().orElseThrow();
    }
}
