package org.fangkuai.bench;

import java.util.Optional;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.Fingers;
import org.fangkuai.bot.Oracle;
import org.fangkuai.bot.Perft;
import org.fangkuai.bot.Route;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Setup;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Timeline;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Play;
import org.fangkuai.testing.Stacker;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The move generator beside its oracle, the search, and the engine. Each score is a count a second. */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 8, time = 1)
public class BotBenchmark {
    private final Setup zen = Play.setup("zen");
    private final Snapshot midGame = Stacker.playUntil(
                    Play.mode("zen"), game -> game.tally().pieces() == 20)
            .now();
    private final Replay sprint = Games.played("sprint", 1);

    @Benchmark
    @OperationsPerInvocation(67_002_200)
    public long placementsByTheGenerator() {
        return Perft.count(Well.EMPTY, WellText.parsePieces("IOLJSZ", 6));
    }

    @Benchmark
    @OperationsPerInvocation(5266)
    public long placementsByTheOracle() {
        return Oracle.perft(Well.EMPTY, WellText.parsePieces("IOL", 3));
    }

    @Benchmark
    @OperationsPerInvocation(10_000)
    public Optional<Route> searchSteps() {
        return Bot.of(zen, Fingers.USUAL).decide(midGame, Bot.Budget.steps(10_000));
    }

    @Benchmark
    public Timeline sprintsThroughTheEngine() {
        return new Timeline(sprint);
    }
}
