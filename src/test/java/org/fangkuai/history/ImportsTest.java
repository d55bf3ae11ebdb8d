package org.fangkuai.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.data.Offset;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.JstrisGame;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportsTest {
    /** The last round differs from the first, because two games that are alike in everything count as one. */
    private static final String MATCH = TetrioFiles.match(List.of(
            List.of(TetrioFiles.winner("Ann"), TetrioFiles.loser("Bob")),
            List.of(TetrioFiles.winner("Bob"), TetrioFiles.loser("Ann")),
            List.of(
                    TetrioFiles.winner("Ann").keys("430"),
                    TetrioFiles.winner("Bob").keys("430").ending("topout"))));

    private final List<Message> problems = new ArrayList<>();

    @TempDir
    private Path folder;

    private GameStore store;

    @BeforeEach
    void open() {
        store = new GameStore(folder, problems::add);
        store.setPlayer("ann");
    }

    @AfterEach
    void close() throws IOException {
        store.close();
    }

    @Test
    void aFileIsStoredAsItCameAndOnlyOnce() throws IOException {
        String code = JstrisGame.cheese().code();
        keep(code.substring(0, 30) + "\n" + code.substring(30));
        keep(JstrisGame.cheese().json());
        HistoryEntry game = keep(code).get(0);

        assertThat(stored()).containsExactly(store.fileOf(game));
        assertThat(store.fileOf(game)).hasContent(code);
        assertThat(store.use(History::oldestFirst)).containsExactly(game);
    }

    @Test
    void aFileThatAddsNoGameIsNotKept() throws IOException {
        HistoryEntry game = keep(MATCH).get(0);
        keep(TetrioFiles.match(List.of(List.of(TetrioFiles.winner("Ann"), TetrioFiles.loser("Bob")))));

        assertThat(stored()).containsExactly(store.fileOf(game));
    }

    @Test
    void onlyThePlayersOwnGamesAreListedAndCharted() throws IOException {
        keep(MATCH);

        assertThat(listed()).containsExactly("Ann finished [2, 1] [Bob]");
        CategoryStats stats = stats();
        assertThat(stats.stat()).isEqualTo(Stat.APM);
        assertThat(CategoryStats.result(stats.best().get(0)).orElseThrow()).isCloseTo(4 * 60 / 7.0, Offset.offset(0.1));
        assertThat(stats.latest()).hasSize(3);
        assertThat(store.use(PersonalBests::in)).isEqualTo(PersonalBests.NONE);

        store.setPlayer("Bob");
        assertThat(listed()).containsExactly("Bob lost [1, 2] [Ann]");

        store.setPlayer("Cy");
        assertThat(listed()).containsExactly("Ann finished [2, 1] [Bob]");
        assertThat(stats()).isEqualTo(CategoryStats.NONE);
    }

    @Test
    void onlyThePlayersOwnMistakesAreDue() throws IOException, SQLException {
        List<HistoryEntry> games = keep(MATCH);
        for (HistoryEntry game : games.subList(0, 2)) {
            store.use(history -> history.reviews().add(game.info().id(), Games.report(0.5), List.of(2)));
            store.use(history -> history.reviews().practised(game.info().id(), 2, false));
        }

        assertThat(store.use(History::reviews).due()).containsExactly(new Reviews.Due(games.get(0), 2));
        assertThat(store.use(History::reviews).unreviewed()).containsExactlyInAnyOrder(games.get(3), games.get(4));
    }

    @Test
    void aGameIsReadWithItsPlayerInTheFirstSeat() throws IOException {
        HistoryEntry lost = keep(MATCH).get(3);

        assertThat(store.recordOf(lost).info()).isEqualTo(lost.info());
        assertThat(store.recordOf(lost).moves()).hasSize(6);
    }

    @Test
    void theIndexIsRebuiltFromTheFiles() throws IOException {
        keep(MATCH);
        keep(JstrisGame.cheese().code());
        store.index(store.write(Games.dropped(1, "", 3)));
        List<HistoryEntry> before = store.use(History::oldestFirst);
        store.close();
        Files.delete(folder.resolve("history.db"));

        open();

        assertThat(store.use(History::oldestFirst)).hasSize(8).containsExactlyInAnyOrderElementsOf(before);
        assertThat(store.followReplays()).isFalse();
        assertThat(problems).isEmpty();
    }

    @Test
    void theSampleOfAStoredMatchOpens() throws IOException {
        Files.createDirectory(folder.resolve("imports"));
        Files.copy(Path.of("src/test/resources/samples/match.ttrm"), folder.resolve("imports/match.ttrm"));

        assertThat(listed()).containsExactly("Ann abandoned [1, 1] [Bob]");
    }

    @Test
    void deletingARoundDeletesItsMatchWithEveryCopyAndReview() throws IOException, SQLException {
        List<HistoryEntry> match = keep(MATCH);
        HistoryEntry sprint = keep(TetrioFiles.sprint()).get(0);
        Files.copy(store.fileOf(match.get(0)), folder.resolve("imports/copy.TTRM"));
        store.use(history -> history.reviews().add(match.get(4).info().id(), 0.5, List.of(1)));

        store.delete(List.of(match.get(0), match.get(3)));
        store.followReplays();

        assertThat(store.use(History::oldestFirst)).containsExactly(sprint);
        assertThat(stored()).containsExactly(store.fileOf(sprint));
        assertThat(store.use(History::reviews).accuracyOf(match)).isEmpty();
    }

    @Test
    void aDamagedFileIsReportedAndLeftAloneUntilItIsImportedAgain() throws IOException {
        HistoryEntry game = keep(MATCH).get(0);
        Files.writeString(store.fileOf(game), MATCH.substring(0, 500));

        assertThatThrownBy(() -> store.recordOf(game)).isInstanceOf(BadInputException.class);
        store.followReplays();
        assertThat(listed()).isEmpty();
        assertThat(problems).extracting(Message::key).containsExactly("replay.leftAlone");

        keep(MATCH);
        assertThat(store.recordOf(game).moves()).hasSize(4);
    }

    @Test
    void aNameBecomesNeitherAPathNorAQueryNorAFormula() throws IOException {
        String name = "=1/../x' OR 1 --\"";
        store.setPlayer(name);
        keep(TetrioFiles.match(List.of(List.of(TetrioFiles.winner(name), TetrioFiles.loser("Bob")))));

        assertThat(stored())
                .singleElement()
                .asString()
                .matches(".*imports.20260301-120000-tetrio-\\p{XDigit}{16}\\.ttrm");
        assertThat(listed()).containsExactly(name + " finished [1, 0] [Bob]");
        assertThat(HistoryExport.csv(store.use(History::oldestFirst), store))
                .contains(",\"'=1/../x' OR 1 --\"\"\",\"modern\",\"tetrio\",");
    }

    private List<HistoryEntry> keep(String text) throws IOException {
        return store.index(
                store.write(new ImportedFile(text.getBytes(StandardCharsets.UTF_8), ReplayReader.read(text))));
    }

    private List<String> listed() throws IOException {
        return store.use(history -> history.list(GameQuery.NEWEST_FIRST, 100)).stream()
                .map(listed -> listed.game().info().name() + " " + Names.of(listed.ending())
                        + listed.game()
                                .round()
                                .map(round -> " " + round.wins() + " " + round.opponents())
                                .orElse(""))
                .toList();
    }

    private CategoryStats stats() throws IOException {
        return store.use(
                history -> CategoryStats.in(history, GameDriver.setup("classic").category(Difficulty.EASY)));
    }

    private List<Path> stored() throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("imports"))) {
            return files.toList();
        }
    }
}
