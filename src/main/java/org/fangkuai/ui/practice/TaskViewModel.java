package org.fangkuai.ui.practice;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.board.Board;
import org.fangkuai.coach.MoveText;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.TaskSearch;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.position.Move;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Message;
import org.fangkuai.ui.loop.GameLoop;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.services.BackgroundTasks;
import org.fangkuai.ui.services.LatestTask;
import org.fangkuai.ui.services.SettingsViewModel;

/** A board on which a {@link Task} is played, judged, hinted at and shown. Lessons and puzzles build on it. */
public abstract class TaskViewModel extends ExerciseViewModel {
    public enum Phase {
        /** There is no task. */
        IDLE,
        PLAYING,
        /** The solution is being shown, or has been. */
        SHOWN,
        SOLVED,
        FAILED
    }

    private final ObjectProperty<Phase> phase = new SimpleObjectProperty<>(Phase.IDLE);
    private final ObjectProperty<Optional<TaskAttempt>> attempt = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Message>> feedback = new SimpleObjectProperty<>(Optional.empty());
    private final LatestTask<Optional<List<Move>>> hinting;

    protected TaskViewModel(GameLoop.Factory loops, SettingsViewModel settings, BackgroundTasks tasks) {
        super(loops, settings);
        hinting = tasks.latest();
    }

    /** Called when a try has ended in a verdict. */
    protected abstract void judged(boolean solved);

    public final ObservableValue<Phase> phase() {
        return phase;
    }

    public final ObservableValue<Optional<Message>> prompt() {
        return attempt.map(some -> some.map(now -> now.task().objective().prompt()));
    }

    /** The verdict on a try, or a hint. */
    public final ObservableValue<Optional<Message>> feedback() {
        return feedback;
    }

    public final Optional<Task> task() {
        return attempt.get().map(TaskAttempt::task);
    }

    protected final boolean hasMoved() {
        return attempt.get().filter(now -> !now.moves().isEmpty()).isPresent();
    }

    protected final void begin(Task task) {
        reset(Optional.of(task), Phase.PLAYING);
    }

    protected final void showSolution(Task task) {
        reset(Optional.of(task), Phase.SHOWN);
        update(() -> session.demonstrate(task.solution()));
    }

    protected final void end() {
        reset(Optional.empty(), Phase.IDLE);
    }

    /** Marks a next move that still reaches the objective, or says that none was found. */
    protected final void hintAtNextMove() {
        KickStyle kicks = handling().kicks();
        attempt.get()
                .filter(any -> phase.get() == Phase.PLAYING)
                .ifPresent(now -> hinting.run(
                        () -> TaskSearch.finish(now, kicks),
                        line -> {
                            Optional<Move> next = line.map(moves -> withHoldAsNeeded(moves.get(0)));
                            marks.set(next.stream()
                                    .<Mark>map(move -> new Mark.Hint(move.placement()))
                                    .toList());
                            feedback.set(Optional.of(next.map(move -> Message.of("task.hint", MoveText.of(move)))
                                    .orElse(Message.of("task.noWay"))));
                        },
                        reason -> feedback.set(Optional.of(reason))));
    }

    @Override
    protected final boolean accepts(Button button) {
        return phase.get() == Phase.PLAYING;
    }

    @Override
    protected final void placed(PlayedMove move) {
        if (phase.get() != Phase.PLAYING) {
            return;
        }
        TaskAttempt before = attempt.get().orElseThrow();
        TaskAttempt after = before.play(
                before.position()
                        .moveTo(move.lock().piece(), move.lock().clear().spin()),
                move.finesse().latestFaults());
        Verdict verdict =
                after.verdict() instanceof Verdict.Open && session.view().game().isOver()
                        ? Verdict.failed("verdict.toppedOut")
                        : after.verdict();
        hinting.cancel();
        attempt.set(Optional.of(after));
        if (verdict instanceof Verdict.Failed failed) {
            tell(Phase.FAILED, Optional.of(failed.reason()), List.of(new Mark.Crossed(failed.cells())));
            judged(false);
        } else if (verdict instanceof Verdict.Solved) {
            tell(Phase.SOLVED, Optional.of(Message.of("task.solved")), List.of());
            judged(true);
        } else {
            tell(Phase.PLAYING, Optional.empty(), List.of());
        }
    }

    /** Once a solution has been shown and its effects are over, its last move stays on the board to be looked at. */
    @Override
    protected final void refresh() {
        if (phase.get() == Phase.SHOWN && session.hasDemonstrated() && !session.isMoving()) {
            Task task = task().orElseThrow();
            Thumbnail.Picture answer = TaskPictures.answer(task);
            marks.set(answer.marks());
            open(ExerciseMode.start(task.setup(), answer.board(), List.of()));
        }
    }

    /** The player may have pressed hold already. */
    private Move withHoldAsNeeded(Move move) {
        return session.view().game().position().moveTo(move.placement(), move.spin());
    }

    private void reset(Optional<Task> task, Phase next) {
        hinting.cancel();
        attempt.set(task.map(TaskAttempt::of));
        tell(next, Optional.empty(), List.of());
        task.ifPresentOrElse(
                known -> {
                    open(known.gameStart());
                    update(() -> session.receive(known.objective().incoming()));
                },
                () -> open(Board.EMPTY, List.of()));
    }

    private void tell(Phase next, Optional<Message> words, List<Mark> shown) {
        feedback.set(words);
        marks.set(shown);
        phase.set(next);
    }
}
