package org.fangkuai.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.testing.RoomRounds.person;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.RoomRounds;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomMatchesTest {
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
    void aMatchWhoseLineUpChangesIsListedOnceWithItsPlaceAlsoAfterARebuild() throws IOException {
        List<Replay> rounds = keep(RoomRounds.wonByBob(1, "versus"));
        List<ListedGame> before = list();
        store.close();
        Files.delete(folder.resolve("history.db"));
        open();

        assertThat(list()).isEqualTo(before).map(RoomMatchesTest::describe).containsExactly("LOST 2 [1, 0, 0, 2]");
        assertThat(before.get(0).game().round().orElseThrow().entrants())
                .isEqualTo(rounds.get(2).entrants());
        ReplayFile match = store.matchOf(before.get(0).game());
        assertThat(match.players()).map(Player::name).containsExactly("Ann", "Bob", "expert", "");
        assertThat(match.winners()).map(Player::name).containsExactly("Bob");
    }

    @Test
    void aRoomsRacesHaveOneCategoryOfTheirOwnInWhichALostRaceCounts() throws IOException {
        keep(RoomRounds.wonByBob(1, "sprint"));
        keep(RoomRounds.match(2, "sprint", List.of(List.of(person(1, "Ann", 0), person(2, "Bob", 0)))));
        List<LeaderboardKey> categories = store.use(History::categories);

        assertThat(categories).map(LeaderboardKey::key).containsExactly("online 1 - game=sprint rows=40");
        assertThat(store.use(history -> CategoryStats.in(history, categories.get(0)))
                        .latest())
                .map(HistoryEntry::ending)
                .containsExactly(Ending.LOST, Ending.FINISHED, Ending.LOST);
        assertThat(list().get(0).ending()).isEqualTo(Ending.ABANDONED);
    }

    @Test
    void aRaceForScoreNeverEntersTheSoloLeaderboard() throws IOException {
        keep(RoomRounds.wonByBob(1, "classic"));

        assertThat(store.use(PersonalBests::in).games().keySet())
                .map(LeaderboardKey::mode)
                .containsExactly("online");
    }

    @Test
    void twoPlayersCopiesOfOneMatchStayApartInOneFolder() throws IOException {
        List<Replay> anns =
                keep(RoomRounds.match(1, "dig", List.of(List.of(person(1, "Ann", 1), person(2, "Bob", 2)))));
        keep(RoomRounds.match(1, "dig", List.of(List.of(person(2, "Bob", 2), person(1, "Ann", 1)))));
        assertThat(list()).hasSize(2);

        store.delete(List.of(list().get(0).game()));

        assertThat(list())
                .map(listed -> listed.game().info().id())
                .containsExactly(anns.get(0).info().id());
    }

    @Test
    void theExportHasThePlaceAndKeepsANameFromBecomingAFormulaOrAPath() throws IOException {
        Replay round = keep(RoomRounds.match(
                        1,
                        "dig",
                        List.of(List.of(person(1, "../Ann", 2), person(2, "=cmd|\"x\"", 1), person(7, "", 3)))))
                .get(0);

        assertThat(Files.readAllLines(HistoryExport.writeCsv(folder.resolve("all.csv"), store))
                        .get(1))
                .endsWith(",1,0,1,2,\"'=cmd|\"\"x\"\", #7\"");
        assertThat(ReplayFiles.nameOf(round)).isEqualTo("20260102-120000-online-000000000000044d.fkr");
    }

    private List<Replay> keep(List<Replay> rounds) throws IOException {
        for (Replay round : rounds) {
            store.index(store.write(round));
        }
        return rounds;
    }

    private List<ListedGame> list() throws IOException {
        return store.use(history -> history.list(GameQuery.NEWEST_FIRST, 10));
    }

    private static String describe(ListedGame listed) {
        RoundResult round = listed.game().round().orElseThrow();
        return listed.ending() + " " + round.placeInMatch().orElseThrow() + " " + round.wins();
    }
}
