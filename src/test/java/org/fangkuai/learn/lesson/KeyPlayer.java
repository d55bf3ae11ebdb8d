package org.fangkuai.learn.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Finesse;
import org.fangkuai.stats.Statistics;

/** Plays moves with key presses in a real game without gravity, and judges what the game reports. */
final class KeyPlayer {
    /** Longer than a frame of the NES rules, and shorter than a repeat of soft drop. */
    private static final long TICK = Time.millis(17);

    private static final long SLIDE = Time.millis(500);

    private final Game game;
    private final KickStyle kicks;
    private final boolean needsFinesse;
    private final List<Event> events = new ArrayList<>();
    private TaskAttempt attempt;

    KeyPlayer(Task task, KickStyle kicks) {
        this.kicks = kicks;
        Snapshot start = task.gameStart().newGame().snapshot();
        game = EditablePosition.of(start)
                .under(start.rules().withoutGravityOrLockTimer())
                .with(Handling.of(Handling.DEFAULT.das(), Handling.DEFAULT.arr(), kicks))
                .start();
        needsFinesse = ((LessonObjective) task.objective()).conditions().contains(new MoveCondition.FewestPresses());
        attempt = TaskAttempt.of(task);
    }

    Verdict play(Move move) {
        events.clear();
        pass(SLIDE);
        if (needsFinesse) {
            Finesse.shortest(move.placement(), /* withHalfTurns= */ false)
                    .forEach(press -> press(press.button(), press.isHeld() ? SLIDE : TICK));
            press(Button.DROP, TICK);
        } else {
            TapKeys.of(attempt.position(), move, kicks)
                    .orElseThrow(() -> new AssertionError("No keys reach " + move))
                    .forEach(button -> press(button, TICK));
        }
        Event.Locked lock = events.stream()
                .filter(Event.Locked.class::isInstance)
                .map(Event.Locked.class::cast)
                .findFirst()
                .orElseThrow(() -> new AssertionError("The keys did not lock " + move));
        attempt = attempt.play(
                attempt.position().moveTo(lock.piece(), lock.clear().spin()),
                Statistics.NONE.after(events).finesse().latestFaults());
        return attempt.verdict();
    }

    private void press(Button button, long duration) {
        Optional<Placement> before = game.snapshot().piece();
        events.addAll(game.apply(game.time(), new PlayerInput.Press(button)));
        pass(duration);
        // Under the NES rules, soft drop makes its first step only after some frames.
        for (long held = 0;
                button == Button.DOWN && held < SLIDE && game.snapshot().piece().equals(before);
                held += TICK) {
            pass(TICK);
        }
        events.addAll(game.apply(game.time(), new PlayerInput.Release(button)));
        pass(TICK);
    }

    private void pass(long duration) {
        events.addAll(game.advanceTo(game.time() + duration));
    }
}
