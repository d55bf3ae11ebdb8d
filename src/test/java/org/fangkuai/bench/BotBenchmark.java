package org.fangkuai.bench;

import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.bot.path.Route;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.movegen.Perft;
import org.fangkuai.movegen.ReferenceMoveGenerator;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Stacker;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Benchmarks the move generator against the reference generator, and also the search and the engine. Each score is a
 * count per second.
 */
@State(Scope.Benchmark)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 8, time = 1)
public class BotBenchmark {
    private final GameSetup zen = GameDriver.setup("zen");
    private final Snapshot midGame = Stacker.playUntil(
                    GameDriver.mode("zen"), game -> game.counters().pieces() == 20)
            .now();
    private final Replay sprint = Games.played("sprint", 1);

    @Benchmark
    @OperationsPerInvocation(67_002_200)
    public long placementsByTheGenerator() {
        return Perft.count(Board.EMPTY, BoardText.parsePieces("IOLJSZ", 6));
    }

    @Benchmark
    @OperationsPerInvocation(5266)
    public long placementsByTheOracle() {
        return ReferenceMoveGenerator.perft(Board.EMPTY, BoardText.parsePieces("IOL", 3));
    }

    @Benchmark
    @OperationsPerInvocation(10_000)
    public Optional<Route> searchSteps() {
        return Bot.of(zen, InputSpeed.DEFAULT).decide(midGame, Bot.Budget.steps(10_000));
    }

    @Benchmark
    public SeekIndex sprintsThroughTheEngine() {
        return new SeekIndex(sprint);
    }
}
