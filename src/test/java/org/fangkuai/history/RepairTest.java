package org.fangkuai.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The history follows the replays, and keeps its reviews, whatever happens to its file. */
class RepairTest {
    @TempDir
    Path folder;

    private final List<String> problems = new ArrayList<>();
    private List<HistoryEntry> games;

    @BeforeEach
    void storeGamesAndAReview() throws IOException {
        Games.store(folder, Games.dropped(1, "方\0😀", 2), Games.dropped(2, "", 3), Games.dropped(3, "c", 1));
        search(history -> history.reviews().add(1, 0.5, List.of(1, 2))
                && history.reviews().practised(1, 2, false));
        games = search(History::oldestFirst);
    }

    @Test
    void noChangedBitChangesWhatThePlayerSees() throws IOException {
        assertThat(BitFlips.count(folder, 80)).containsOnlyKeys(BitFlips.Result.HARMLESS, BitFlips.Result.REPAIRED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UPDATE games SET score = score + 1 WHERE id = 1",
                "UPDATE games SET category = replace(category, 'mara', 'mora') WHERE id = 1",
                "UPDATE games SET id = 9 WHERE id = 1",
                "UPDATE reviews SET accuracy = 0.9",
                "UPDATE mistakes SET missed = 0",
                "DROP TABLE mistakes",
                "DROP INDEX by_date",
                "DROP TABLE games",
                "PRAGMA user_version = 2"
            })
    void damageIsRepairedWithReviewsAndPracticeKept(String damage) throws IOException, SQLException {
        run(damage);

        assertAllIsThere();
        assertThat(problems).singleElement().asString().contains("history.db.damaged-1");
    }

    @Test
    void aDamagedBackupAddsNothingWrong() throws IOException, SQLException {
        Path backup = folder.resolve("reviews.bak");
        Files.writeString(backup, Files.readString(backup).replace("mistakes 1 1", "mistakes 1 7") + "reviews x y z");
        run("DROP TABLE games");

        assertAllIsThere();
    }

    @Test
    void withoutABackupAGameWithADamagedMistakeIsReviewedAgain() throws IOException, SQLException {
        Files.delete(folder.resolve("reviews.bak"));
        run("UPDATE mistakes SET move = 7 WHERE move = 1");

        assertThat(due()).containsExactly(new Reviews.Due(games.get(0), 2));
        List<HistoryEntry> unreviewed = search(history -> history.reviews().unreviewed());
        assertThat(unreviewed).contains(games.get(0));
    }

    @Test
    void aViewOrAFailedQueryIsNoDamage() throws IOException, SQLException {
        run("CREATE VIEW scores AS SELECT score FROM games");
        List<SQLException> failures = new ArrayList<>(List.of(new SQLException("SQL error", null, 1)));
        search(history -> {
            if (!failures.isEmpty()) {
                throw failures.remove(0);
            }
            return history;
        });

        assertAllIsThere();
        assertThat(folder.resolve("history.db.damaged-1")).doesNotExist();
    }

    @Test
    void whatIsDoneWhileTheFileIsLockedReachesItInTheSameSession() throws IOException, SQLException {
        try (GameStore store = open()) {
            try (Sql other = connect()) {
                other.run("BEGIN EXCLUSIVE");
                assertThat(store.use(History::oldestFirst)).isEqualTo(games);
                store.use(history -> history.reviews().add(2, 0.75, List.of()));
                store.use(history -> history.reviews().practised(1, 1, true));
            }
            store.use(History::oldestFirst);

            assertThat(accuracies()).isEqualTo(Map.of(1L, 0.5, 2L, 0.75));
            assertThat(due()).containsExactly(new Reviews.Due(games.get(0), 2));
        }
        assertThat(problems).singleElement().asString().contains("another program has locked it");
    }

    /** Elsewhere than on Windows, a path that begins with two slashes is an ordinary one. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anAddressWithAServerIsOpenedAsAPathWithTwoSlashes() throws SQLException {
        URI withServer =
                URI.create("file:/" + folder.resolve("history.db").toUri().getRawPath());
        assertThat(withServer.getAuthority()).isNotNull();

        try (Sql sql = Sql.open(withServer, 0, true)) {
            assertThat(sql.select("SELECT * FROM games", GameRows::read)).isEqualTo(games);
        }
    }

    @Test
    void aCopiedGameIsListedOnceAndStaysDeleted() throws IOException {
        try (GameStore store = open()) {
            Files.copy(store.fileOf(games.get(0)), folder.resolve("replays/0.fkr"));
            assertThat(store.use(History::oldestFirst)).isEqualTo(games);
            Files.copy(store.fileOf(games.get(0)), folder.resolve("replays/copy.fkr"));
            store.delete(games.subList(0, 1));
        }

        assertThat(search(History::oldestFirst)).isEqualTo(games.subList(1, 3));
    }

    @Test
    void aGameLeavesWithItsFileAndComesBackWithItsReview() throws IOException {
        Path file = folder.resolve("replays").resolve(games.get(0).file());
        Path away = Files.move(file, folder.resolve("away"));
        assertThat(search(History::oldestFirst)).isEqualTo(games.subList(1, 3));
        assertThat(due()).isEmpty();

        Files.move(away, file);
        assertAllIsThere();
        assertThat(problems).isEmpty();
    }

    @Test
    void aReplacedFileIsListedAnewWhenItIsRead() throws IOException {
        try (GameStore store = open()) {
            ReplayFiles.write(store.fileOf(games.get(2)), Games.dropped(4, "", 1));
            store.replayOf(games.get(2));
        }

        assertThat(search(History::oldestFirst))
                .extracting(game -> game.info().id())
                .containsExactly(1L, 2L, 4L);
    }

    private void assertAllIsThere() throws IOException {
        assertThat(search(History::oldestFirst)).isEqualTo(games);
        assertThat(accuracies()).isEqualTo(Map.of(1L, 0.5));
        assertThat(due()).extracting(Reviews.Due::move).containsExactly(2, 1);
    }

    private List<Reviews.Due> due() throws IOException {
        return search(history -> history.reviews().due());
    }

    private Map<Long, Double> accuracies() throws IOException {
        return search(history -> history.reviews().accuracyOf(games));
    }

    private void run(String statement) throws SQLException {
        try (Sql sql = connect()) {
            sql.run(statement);
        }
    }

    private Sql connect() throws SQLException {
        return Sql.open(folder.resolve("history.db").toUri(), 0, false);
    }

    private <T> T search(GameStore.Use<T> use) throws IOException {
        try (GameStore store = open()) {
            return store.use(use);
        }
    }

    private GameStore open() {
        return new GameStore(folder, problem -> problems.add(Language.EN.say(problem)), 0);
    }
}
