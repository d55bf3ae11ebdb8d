package org.fangkuai.learn.task;

import java.util.List;
import java.util.stream.Collectors;
import org.fangkuai.board.BoardText;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.Names;

/** Tasks for tests, and a way to play them with keys in the real engine. */
public final class Tasks {
    private Tasks() {}

    public static Task modern(Objective objective, String queue, String... rows) {
        return under(ExerciseMode.MODERN, objective, queue, rows);
    }

    public static Task under(GameSetup setup, Objective objective, String queue, String... rows) {
        return new Task(
                setup,
                BoardText.parse(List.of(rows)),
                BoardText.parsePieces(queue, Integer.MAX_VALUE),
                objective,
                List.of());
    }

    /** Starts the task's game, with its garbage waiting. */
    public static GameDriver start(Task task, KickStyle kicks) {
        Handling handling = Handling.of(Handling.DEFAULT.das(), Handling.DEFAULT.arr(), kicks);
        GameDriver game = new GameDriver(task.gameStart().newGame()).input(new PlayerInput.SetHandling(handling));
        int incoming = task.objective().incoming();
        return incoming == 0 ? game : game.input(new RefereeInput.Attack(incoming));
    }

    /** Returns the attempt that consists of the pieces which locked in a game. */
    public static TaskAttempt attempt(Task task, GameDriver game) {
        TaskAttempt attempt = TaskAttempt.of(task);
        for (Event.Locked lock : game.events(Event.Locked.class)) {
            attempt = attempt.play(
                    attempt.position().moveTo(lock.piece(), lock.clear().spin()));
        }
        return attempt;
    }

    public static TaskAttempt played(Task task, String keys) {
        return attempt(task, start(task, KickStyle.SRS).keys(keys));
    }

    public static String words(List<Button> taps) {
        return taps.stream().map(Names::of).collect(Collectors.joining(" "));
    }
}
