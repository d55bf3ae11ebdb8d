package org.fangkuai.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.fangkuai.bot.path.Pathfinder;
import org.fangkuai.coach.Cost;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.GameReport;
import org.fangkuai.coach.Habit;
import org.fangkuai.coach.Measure;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.history.GameStore;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.junit.jupiter.api.Assertions;

/** Finished games for tests. */
public final class Games {
    public static final long NEW_YEAR = Instant.parse("2026-01-01T12:00:00Z").toEpochMilli();

    private Games() {}

    /**
     * Plays a game reasonably well, with a press every 120 ms, until the goal or 40 lines. {@code number} is the game's
     * id, its seed, and the days from {@link #NEW_YEAR} to its date.
     */
    public static Replay played(String mode, int number, String... options) {
        Recorder game = new Recorder(
                info(number, "方小块"), GameDriver.setup(mode, options).gameStart(number));
        while (!game.snapshot().isOver() && game.snapshot().counters().lines() < 40) {
            new Step.Next().playIn(game);
            for (Step step : Step.parseAll(Stacker.bestKeys(game.snapshot()))) {
                step.playIn(game);
                if (!Pathfinder.dependsOnHeldKeys(
                        game.gameStart().setup().spec().rules())) {
                    new Step.Wait(120).playIn(game);
                }
            }
        }
        game.apply(game.snapshot().time(), new PlayerInput.End());
        return game.finalReplay();
    }

    /** Plays a Marathon that only hard drops pieces in the middle, which is quick. More pieces give a higher score. */
    public static Replay dropped(int number, String name, int pieces) {
        Recorder game =
                new Recorder(info(number, name), GameDriver.setup("marathon").gameStart(1));
        Step.parseAll("500ms drop ".repeat(pieces)).forEach(step -> step.playIn(game));
        game.apply(game.snapshot().time(), new PlayerInput.End());
        return game.finalReplay();
    }

    public static void store(Path dataFolder, Replay... games) throws IOException {
        try (GameStore store = new GameStore(dataFolder, problem -> Assertions.fail(problem.toString()))) {
            for (Replay game : games) {
                store.index(store.write(game));
            }
        }
    }

    public static GameReport report(double accuracy) {
        return new GameReport(
                Map.of(Measure.ACCURACY, accuracy, Measure.PPS, 1.5),
                List.of(new Habit(Fault.COVERS, 2, new Cost(3.5, Cost.Unit.ATTACK))),
                List.of(new GameReport.OpenerUse("tki", true, 9)));
    }

    public static ReplayInfo info(int number, String name) {
        return new ReplayInfo(number, name, NEW_YEAR + TimeUnit.DAYS.toMillis(number));
    }
}
