package org.fangkuai.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Summary;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GameStoreTest {
    private static final LeaderboardKey MARATHON = GameDriver.setup("marathon").category(Difficulty.EASY);

    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"folder-2", "folder-3"})
    void aSampleHistoryKeepsItsReviewsAndMistakes(String sample) throws IOException {
        copySample(sample);
        try (GameStore store = new GameStore(folder, this::note)) {
            Map<Long, Double> accuracies =
                    store.use(history -> history.reviews().accuracyOf(history.oldestFirst()));
            List<Reviews.Due> due = store.use(history -> history.reviews().due());

            assertThat(accuracies.get(1L)).isCloseTo(0.321, within(0.001));
            assertThat(due)
                    .extracting(Reviews.Due::move)
                    .as("the one that was missed comes first")
                    .containsExactly(4, 2, 3);
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void aWrongRowOfAnOlderVersionIsReadFromItsReplay() throws IOException, SQLException {
        copySample("folder-2");
        try (Sql sql = Sql.open(folder.resolve("history.db").toUri(), 0, false)) {
            sql.run("UPDATE games SET score = 999999");
        }

        HistoryEntry game = games().get(0);
        assertThat(game)
                .isEqualTo(HistoryEntry.of(
                        ReplayFiles.read(folder.resolve("replays").resolve(game.file())), game.file()));
    }

    @Test
    void aHistoryOfVersion1TakesReviews() throws IOException {
        copySample("folder-1");
        try (GameStore store = new GameStore(folder, this::note)) {
            boolean kept = store.use(history -> history.reviews().add(1, 0.5, List.of(7)));

            assertThat(kept).isTrue();
        }
        assertThat(folder.resolve("history.db.damaged-1")).doesNotExist();
    }

    @Test
    void theSampleFolderOfVersion1OpensWhole() throws IOException {
        copySample("folder-1");
        List<HistoryEntry> indexed = games();
        Files.delete(folder.resolve("history.db"));

        assertThat(indexed)
                .extracting(game -> game.category().key())
                .containsExactly("classic 1 -", "retro 1 -", "sprint 1 - rows=40", "nes 1 - level=0");
        assertThat(games()).as("built anew from the replays").isEqualTo(indexed);
        try (AsyncGameStore gameStore = new AsyncGameStore(folder, this::note)) {
            assertThat(gameStore
                            .claimUnfinished()
                            .join()
                            .orElseThrow()
                            .snapshot()
                            .counters()
                            .pieces())
                    .isEqualTo(3);
        }
        assertThat(problems).isEmpty();
    }

    @Test
    void onlyRankedGamesCountInBestsAndAverages() throws IOException {
        Replay best = Games.dropped(20, "", 8);
        Recorder abandoned = Recorder.resume(new Replay(
                Games.info(21, ""), best.gameStart(), true, best.entries().subList(0, 16), best.length(), null));
        Replay unranked =
                new Replay(Games.info(22, ""), best.gameStart(), false, best.entries(), best.length(), best.summary());
        Games.store(folder, abandoned.finalReplay(), unranked, Games.dropped(0, "", 7));
        Games.store(
                folder,
                IntStream.rangeClosed(1, 12)
                        .mapToObj(day -> Games.dropped(day, "", 1 + day % 2))
                        .toArray(Replay[]::new));

        CategoryStats stats = search(history -> CategoryStats.in(history, MARATHON));
        assertThat(stats.best())
                .hasSize(10)
                .extracting(game -> game.info().id())
                .startsWith(0L, 1L, 3L);
        assertThat(stats.latest()).hasSize(13);
        assertThat(stats.average(13, CategoryStats::result))
                .hasValue((Games.dropped(1, "", 1).summary().score()
                                + Games.dropped(1, "", 2).summary().score())
                        / 2.0);
    }

    @Test
    void theFastestRaceIsTheBestAndKeepsItsSplits() throws IOException {
        List<Replay> races = List.of(Games.played("sprint", 1, "rows", "20"), Games.played("sprint", 2, "rows", "20"));
        Summary fastest =
                Collections.min(races, Comparator.comparing(Replay::length)).summary();
        Games.store(folder, races.toArray(Replay[]::new));

        assertThat(search(PersonalBests::in).games().values())
                .containsExactly(new PersonalBests.Best(fastest.elapsed(), fastest.splits()));
        assertThat(fastest.splits()).hasSize(2).endsWith(fastest.elapsed());
    }

    @Test
    void gamesAreSortedAndFiltered() throws IOException {
        Games.store(
                folder,
                Games.dropped(1, "b", 30),
                Games.dropped(2, "'; DROP TABLE games; --", 2),
                Games.dropped(3, "a", 4));
        GameQuery all = GameQuery.NEWEST_FIRST;

        assertThat(ids(all)).containsExactly(3L, 2L, 1L);
        assertThat(ids(all.sorted(GameQuery.Order.SCORE, true))).containsExactly(1L, 3L, 2L);
        assertThat(ids(all.sorted(GameQuery.Order.NAME, false))).containsExactly(2L, 3L, 1L);
        assertThat(ids(all.withEnding(Optional.of(Ending.LOST)))).containsExactly(1L);
        assertThat(ids(all.withMode(Optional.of("zen")))).isEmpty();
        assertThat(GameQuery.Order.values())
                .allMatch(order -> ids(all.sorted(order, true)).size() == 3);
    }

    @Test
    void aDeletedGameStaysDeleted() throws IOException {
        Games.store(folder, Games.dropped(1, "", 1), Games.dropped(2, "", 1));
        try (GameStore store = new GameStore(folder, this::note)) {
            store.delete(List.of(games().get(0)));
        }

        assertThat(ids(GameQuery.NEWEST_FIRST)).containsExactly(2L);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 4096})
    void aDamagedDatabaseIsSetAsideAndBuiltAnew(int soundBytes) throws IOException {
        Games.store(folder, Games.dropped(1, "", 1), Games.dropped(2, "", 2));
        List<HistoryEntry> before = games();
        byte[] damaged = Files.readAllBytes(folder.resolve("history.db"));
        Arrays.fill(damaged, soundBytes, damaged.length, (byte) 'x');
        Files.write(folder.resolve("history.db"), damaged);

        assertThat(games()).isEqualTo(before);
        assertThat(folder.resolve("history.db.damaged-1")).hasBinaryContent(damaged);
        assertThat(problems).singleElement().asString().contains("damaged", "history.db.damaged-1");
    }

    @Test
    void aNewerDatabaseIsLeftAloneAndGamesAreStillSaved() throws IOException, SQLException {
        Path database = folder.resolve("history.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database)) {
            connection.createStatement().executeUpdate("PRAGMA user_version = 99");
        }
        byte[] before = Files.readAllBytes(database);
        try (GameStore store = new GameStore(folder, this::note)) {
            store.index(store.write(Games.dropped(1, "", 1)));
        }

        assertThat(games()).hasSize(1);
        assertThat(database).hasBinaryContent(before);
        assertThat(problems).isNotEmpty().allMatch(problem -> problem.contains("newer version"));
    }

    @Test
    void aDamagedReplayIsSetAsideAndANewerOneLeftAlone() throws IOException {
        byte[] newer = ReplayFormat.write(Games.dropped(1, "", 1));
        newer[4] = 99;
        Path replays = Files.createDirectory(folder.resolve("replays"));
        Files.write(replays.resolve("newer.fkr"), newer);
        Files.writeString(replays.resolve("torn.fkr"), "FKR");

        assertThat(games()).isEmpty();
        assertThat(replays.toFile().list()).containsExactlyInAnyOrder("newer.fkr", "torn.fkr.damaged-1");
        assertThat(String.join("\n", problems)).containsSubsequence("newer version", "set aside");
    }

    @Test
    void theFolderMayHaveAnyName() throws IOException {
        folder = folder.resolve("my games #1 & 100%");
        Games.store(folder, Games.dropped(1, "", 1));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("history.db", "replays");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            =1+1      | "'=1+1"
            @SUM(A1)  | "'@SUM(A1)"
            -x        | "'-x"
            007       | "'007"
            方 "小", 块 | "方 ""小"", 块"
            """)
    void inCsvANameStaysText(String name, String cell) throws IOException {
        Games.store(folder, Games.dropped(0, name, 1));
        try (GameStore store = new GameStore(folder, this::note)) {
            assertThat(HistoryExport.writeCsv(folder.resolve("out.csv"), store))
                    .content(StandardCharsets.UTF_8)
                    .startsWith("\uFEFFplayedAt,name,")
                    .contains("\r\n\"2026-01-01T12:00:00Z\"," + cell
                            + ",\"modern\",\"marathon\",\"level=1 rows=150\",1,\"finished\",true,38,0,1,1,500,");
        }
    }

    private List<Long> ids(GameQuery query) {
        return search(history -> history.list(query, 10)).stream()
                .map(listed -> listed.game().info().id())
                .toList();
    }

    private List<HistoryEntry> games() {
        return search(History::oldestFirst);
    }

    private <T> T search(GameStore.Use<T> use) {
        try (GameStore store = new GameStore(folder, this::note)) {
            return store.use(use);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void note(Message problem) {
        problems.add(Language.EN.say(problem));
    }

    private void copySample(String name) throws IOException {
        Path sample = Path.of("src/test/resources/samples", name);
        try (Stream<Path> files = Files.walk(sample)) {
            for (Path file : files.skip(1).toList()) {
                Files.copy(file, folder.resolve(sample.relativize(file).toString()));
            }
        }
    }
}
