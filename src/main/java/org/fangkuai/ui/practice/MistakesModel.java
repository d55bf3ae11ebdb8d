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
import org.fangkuai.coach.Course;
import org.fangkuai.coach.Mistake;
import org.fangkuai.coach.Verdict;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.MistakeFinder;
import org.fangkuai.replay.Turn;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Context;

/** The view model of practising mistakes: finding them, asking for each, and grading the answers. */
final class MistakesModel {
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
    final ObjectProperty<Course<Mistake>> course = new SimpleObjectProperty<>(Course.of(List.of()));
    final ObjectProperty<Optional<Verdict>> verdict = new SimpleObjectProperty<>(Optional.empty());
    final DoubleProperty progress = new SimpleDoubleProperty();

    /** Whether the position came from a review, to which the player returns. */
    final BooleanProperty single = new SimpleBooleanProperty();

    /** The placement that is being graded, or has been. A verdict on any other comes too late. */
    final ObjectProperty<Optional<Turn>> answer = new SimpleObjectProperty<>(Optional.empty());

    private final Context context;
    private final Consumer<Optional<Mistake>> stage;
    private Optional<MistakeFinder> finder = Optional.empty();

    /** Only the first answer to a position counts. */
    private Optional<Boolean> solvedAtOnce = Optional.empty();

    /** {@code stage} puts a position in the well, or empties it. */
    MistakesModel(Context context, Consumer<Optional<Mistake>> stage) {
        this.context = context;
        this.stage = stage;
    }

    void search() {
        MistakeFinder mine = context.library().mistakeFinder();
        finder = Optional.of(mine);
        phase.set(Phase.SEARCHING);
        progress.set(0);
        context.chores()
                .run(
                        () -> mine.find(share -> Platform.runLater(() -> progress.set(share))),
                        due -> finder.filter(mine::equals).ifPresent(wanted -> begin(Course.of(due), Phase.NONE)),
                        reason -> {
                            context.notices().post(Message.of("history.unreadable", reason));
                            cancel();
                        });
    }

    /** Asks for one position, in place of those that are due. */
    void retry(Mistake mistake) {
        cancel();
        single.set(true);
        begin(Course.of(List.of(mistake)), Phase.DONE);
    }

    void cancel() {
        finder.ifPresent(MistakeFinder::cancel);
        finder = Optional.empty();
        single.set(false);
        begin(Course.of(List.of()), Phase.CANCELLED);
    }

    void askAgain() {
        course.get().task().ifPresent(any -> reset(Phase.ASKING));
    }

    void judge(Turn placed) {
        grade(mistake().turn().retried(placed.lock(), placed.fingering()));
    }

    /** The verdict on the move of the game itself shows the better one. */
    void reveal() {
        if (phase.get() == Phase.ASKING) {
            count(false);
            grade(mistake().turn());
        }
    }

    boolean isSolved() {
        return verdict.get().filter(last -> last.grade().isSound()).isPresent();
    }

    void next() {
        Course<Mistake> now = course.get();
        begin(
                solvedAtOnce
                        .map(solved ->
                                solved ? now.afterSuccess() : now.afterMiss().skipping())
                        .orElseGet(now::skipping),
                Phase.DONE);
    }

    private void begin(Course<Mistake> next, Phase ifEmpty) {
        course.set(next);
        solvedAtOnce = Optional.empty();
        reset(next.task().isPresent() ? Phase.ASKING : ifEmpty);
    }

    private void reset(Phase next) {
        verdict.set(Optional.empty());
        answer.set(Optional.empty());
        phase.set(next);
        stage.accept(course.get().task());
    }

    private void grade(Turn turn) {
        Setup setup = mistake().opening().setup();
        reset(Phase.JUDGING);
        answer.set(Optional.of(turn));
        context.chores()
                .run(
                        () -> new Coach(setup).judge(turn),
                        found -> answer.get().filter(turn::equals).ifPresent(awaited -> {
                            count(found.grade().isSound());
                            verdict.set(Optional.of(found));
                            phase.set(Phase.JUDGED);
                        }),
                        context.notices()::post);
    }

    /** To repeat what a review has just shown solves nothing. */
    private void count(boolean solved) {
        Mistake asked = mistake();
        if (solvedAtOnce.isEmpty() && !(solved && single.get())) {
            solvedAtOnce = Optional.of(solved);
            context.library()
                    .search(
                            history -> history.reviews()
                                    .practised(asked.game(), asked.turn().number(), solved),
                            known -> {});
        }
    }

    private Mistake mistake() {
        return course.get().task().orElseThrow();
    }
}
