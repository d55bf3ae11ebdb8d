package org.fangkuai.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Matches;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchesTest {

    private static final Path SAMPLES = Path.of("src/test/resources/samples");

    @TempDir
    private Path folder;

    private GameStore store;

    @BeforeEach
    void open() {
        store = new GameStore(folder, problem -> Assertions.fail(problem.toString()));
    }

    @AfterEach
    void close() throws IOException {
        store.close();
    }

    @Test
    void aMatchIsListedOnceWithItsScoreAndTotalsAlsoAfterARebuild() throws IOException {
        List<Replay> won = keep(Matches.wonBy(1, 0, 1, 0));
        keep(Matches.wonBy(2, 1, 1));
        keep(Matches.wonBy(3, 0));
        List<ListedGame> before = list(GameQuery.NEWEST_FIRST);
        store.close();
        Files.delete(folder.resolve("history.db"));
        open();

        assertThat(list(GameQuery.NEWEST_FIRST))
                .isEqualTo(before)
                .map(MatchesTest::describe)
                .containsExactly("abandoned [1, 0]", "lost [0, 2]", "finished [2, 1]");
        assertThat(before.get(2).totals().elapsed())
                .isEqualTo(won.stream()
                        .mapToLong(round -> round.summary().elapsed())
                        .sum());
        assertThat(list(GameQuery.NEWEST_FIRST.withEnding(Optional.of(Ending.FINISHED))))
                .containsExactly(before.get(2));
        assertThat(list(GameQuery.NEWEST_FIRST.sorted(GameQuery.Order.ELAPSED, true)))
                .startsWith(before.get(2));
    }

    @Test
    void deletingARoundDeletesItsMatchAndNoOther() throws IOException {
        keep(Matches.wonBy(1, 0, 1, 0));
        List<Replay> other = keep(Matches.wonBy(2, 1));

        store.delete(List.of(store.use(History::oldestFirst).get(1)));

        assertThat(folder.resolve("replays").toFile().list()).containsExactly(ReplayFiles.nameOf(other.get(0)));
    }

    @Test
    void aMatchKeepsItsScoreWhenARoundsFileIsGone() throws IOException {
        List<Replay> rounds = keep(Matches.wonBy(1, 0, 1, 0));
        Files.delete(folder.resolve("replays").resolve(ReplayFiles.nameOf(rounds.get(0))));

        ReplayFile match = store.matchOf(list(GameQuery.NEWEST_FIRST).get(0).game());

        assertThat(OwnMatch.replaysOf(match)).isEqualTo(rounds.subList(1, 3));
        assertThat(list(GameQuery.NEWEST_FIRST)).map(MatchesTest::describe).containsExactly("finished [2, 1]");
    }

    @Test
    void playingFromARoundBeginsAnotherMatchAtItsScore() throws IOException {
        Replay second = keep(Matches.wonBy(1, 0, 1, 0)).get(1);
        Recorder again = Recorder.resume(second.forkAt(3 * Time.SECOND, Games.info(9, "Ann")));
        again.apply(again.time(), 1, new PlayerInput.End());
        keep(List.of(again.finalReplay()));

        assertThat(list(GameQuery.NEWEST_FIRST))
                .map(MatchesTest::describe)
                .containsExactly("finished [2, 0]", "finished [2, 1]");
        assertThat(stats(second).latest()).as("it does not count").hasSize(3);
    }

    @Test
    void versusHasWinsAttackAndPaceInItsProgress() throws IOException {
        Replay first = keep(Matches.wonBy(1, 0, 1, 0)).get(0);
        CategoryStats stats = stats(first);

        assertThat(stats.metrics()).startsWith(Metric.Common.WINS, new Metric.Figure(Stat.APM), Metric.Common.PPS);
        assertThat(stats.latest())
                .map(round -> stats.value(Metric.Common.WINS, round).orElseThrow())
                .containsExactly(1.0, 0.0, 1.0);
        assertThat(stats.best())
                .hasSize(2)
                .isSortedAccordingTo(
                        Comparator.comparing(round -> round.counts().elapsed()));
        assertThat(stats.decidedMatches()).containsExactly(Ending.FINISHED);
        assertThat(store.use(PersonalBests::in)).isEqualTo(PersonalBests.NONE);
    }

    @Test
    void theExportTiesTheRoundsTogether() throws IOException {
        keep(Matches.wonBy(1, 0, 1));
        keep(List.of(Games.dropped(2, "", 1)));

        assertThat(Files.readAllLines(HistoryExport.writeCsv(folder.resolve("all.csv"), store)))
                .map(line -> line.replaceFirst(".*(replay|fkr\"),", ""))
                .containsExactly(
                        "match,round,roundsWon,roundsLost,place,opponents",
                        "\"m0000000000000065\",1,1,0,,",
                        "\"m0000000000000065\",2,1,1,,",
                        ",,,,,");
    }

    @Test
    void anOlderRoundStandsAloneAndAnOlderNesGameGetsItsFigures() throws IOException {
        Replay nes = ReplayFiles.read(SAMPLES.resolve("replay-1-nes.fkr"));
        keep(List.of(ReplayFiles.read(SAMPLES.resolve("replay-1-versus.fkr")), nes));
        CategoryStats stats = stats(nes);
        Metric drought = new Metric.Figure(Stat.LONGEST_DROUGHT);
        int longest = Stream.of(nes.moves().stream()
                        .map(move -> move.lock().piece().piece().name())
                        .collect(Collectors.joining())
                        .split("I", -1))
                .mapToInt(String::length)
                .max()
                .orElseThrow();

        assertThat(list(GameQuery.NEWEST_FIRST.withMode(Optional.of("versus"))))
                .singleElement()
                .matches(round -> !round.game().round().orElseThrow().isNumbered());
        assertThat(stats.metrics())
                .contains(new Metric.Figure(Stat.QUAD_RATE), new Metric.Figure(Stat.TRANSITION), drought);
        assertThat(stats.best(new Metric.Figure(Stat.TRANSITION))).hasSize(1);
        assertThat(stats.value(drought, stats.best(drought).get(0))).hasValue(longest);
    }

    @Test
    void theSampleOfAMatchOpensWithItsHistory() throws IOException {
        Files.createDirectory(folder.resolve("replays"));
        try (Stream<Path> files = Files.walk(SAMPLES.resolve("folder-4"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Files.copy(file, folder.resolve(SAMPLES.resolve("folder-4").relativize(file)));
            }
        }

        assertThat(list(GameQuery.NEWEST_FIRST)).map(MatchesTest::describe).containsExactly("finished [2, 1]");
        assertThat(store.roundsOf(101))
                .allMatch(round -> new SeekIndex(round).firstMismatch().isEmpty())
                .map(round -> round.info().round().orElseThrow().winsBefore() + " "
                        + round.summary().figures().orElseThrow().winners())
                .containsExactly("[0, 0] [0]", "[1, 0] [1]", "[1, 1] [0]");
    }

    private List<Replay> keep(List<Replay> games) throws IOException {
        for (Replay game : games) {
            store.index(store.write(game));
        }
        return games;
    }

    private List<ListedGame> list(GameQuery query) throws IOException {
        return store.use(history -> history.list(query, 100));
    }

    private CategoryStats stats(Replay game) throws IOException {
        return store.use(history -> CategoryStats.in(history, game.category()));
    }

    private static String describe(ListedGame match) {
        return Names.of(match.ending()) + " "
                + match.game().round().orElseThrow().wins();
    }
}
