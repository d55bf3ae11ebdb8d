package org.fangkuai.bench;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.replay.Recorder;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.stats.Statistics;
import org.fangkuai.testing.GameDriver;

/** Lets the bot play a number of seeded games by pressing buttons, and prints the median and range of its results. */
public final class Strength {
    private record Played(Snapshot end, Statistics statistics) {}

    private Strength() {}

    /**
     * The arguments are the search steps per move, the number of seeds, the mode, and its options as key and value
     * pairs.
     */
    public static void main(String[] arguments) {
        GameSetup setup = GameDriver.setup(arguments[2], Arrays.copyOfRange(arguments, 3, arguments.length));
        List<Played> games = LongStream.rangeClosed(1, Long.parseLong(arguments[1]))
                .parallel()
                .mapToObj(seed -> {
                    Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(seed));
                    SelfPlay.play(
                            game,
                            Bot.of(setup, InputSpeed.DEFAULT),
                            () -> Bot.Budget.steps(Long.parseLong(arguments[0])),
                            1000);
                    return new Played(game.snapshot(), game.statistics().of(0));
                })
                .toList();
        print("score", games, game -> game.end.counters().score());
        print("pieces", games, game -> game.end.counters().pieces());
        print("lines", games, game -> game.end.counters().lines());
        print("max combo", games, game -> game.statistics.clears().maxCombo());
        print("perfect clears", games, game -> game.statistics.clears().perfect());
        print("attack", games, game -> game.end.counters().attack());
        print(
                "% by quads",
                games,
                game -> 100.0
                        * game.statistics.clears().inQuads()
                        / Math.max(1, game.end.counters().lines()));
        System.out.println("lost: "
                + games.stream()
                        .filter(game -> game.end.outcome() == Outcome.LOST)
                        .count());
    }

    private static void print(String name, List<Played> games, ToDoubleFunction<Played> stat) {
        double[] values = games.stream().mapToDouble(stat).sorted().toArray();
        double median = (values[values.length / 2] + values[(values.length - 1) / 2]) / 2;
        System.out.printf(
                Locale.ROOT,
                "%s: median %.1f, from %.0f to %.0f%n",
                name,
                median,
                values[0],
                values[values.length - 1]);
    }
}
