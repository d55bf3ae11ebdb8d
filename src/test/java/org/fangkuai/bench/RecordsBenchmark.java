package org.fangkuai.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.Ending;
import org.fangkuai.history.GameQuery;
import org.fangkuai.history.History;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.GameDriver;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Times everything that the Records page reads when it opens. The database is reopened each time. */
@State(Scope.Benchmark)
@BenchmarkMode(org.openjdk.jmh.annotations.Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 10, time = 1)
public class RecordsBenchmark {
    @Param({"10000", "100000"})
    public int games;

    private Path file;

    @org.openjdk.jmh.annotations.Setup
    public void fill() throws IOException, SQLException {
        file = Files.createTempFile("history", ".db");
        Random random = new Random(1);
        try (History history = History.open(file)) {
            history.add(IntStream.range(0, games)
                    .mapToObj(number -> {
                        long score = random.nextInt(100_000);
                        LeaderboardKey category = GameDriver.setup(
                                        Modes.ALL.get(number % Modes.ALL.size()).id())
                                .category(Difficulty.EASY);
                        return new HistoryEntry(
                                new ReplayInfo(random.nextLong(), "name", 60_000L * number),
                                number + ".fkr",
                                category,
                                Ending.LOST,
                                OptionalLong.of(score),
                                new HistoryEntry.Counts(score, 40, 4, 100, 60 * Time.SECOND),
                                List.of(),
                                Map.of(),
                                Optional.empty());
                    })
                    .toList());
        }
    }

    @TearDown
    public void delete() throws IOException {
        Files.delete(file);
    }

    /** Times the search for damage, which runs once after a start. */
    @Benchmark
    public void check() throws SQLException {
        try (History history = History.open(file)) {
            history.check();
        }
    }

    @Benchmark
    public List<Object> open() throws SQLException {
        try (History history = History.open(file)) {
            return List.of(
                    CategoryStats.in(history, GameDriver.setup("classic").category(Difficulty.EASY)),
                    history.list(GameQuery.NEWEST_FIRST, 100));
        }
    }
}
