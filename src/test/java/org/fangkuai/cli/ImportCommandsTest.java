package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.cli.Run.run;
import static org.fangkuai.testing.TetrioFiles.loser;
import static org.fangkuai.testing.TetrioFiles.winner;

import com.google.gson.JsonObject;
import java.util.List;
import org.fangkuai.coach.Grade;
import org.fangkuai.testing.JstrisGame;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.testing.TetrioGame;
import org.fangkuai.text.Names;
import org.junit.jupiter.api.Test;

class ImportCommandsTest {
    private static final String BAD_FIRST_ROUND = TetrioFiles.match(List.of(
            List.of(winner("Ann").options("boardwidth: 4"), loser("Bob")), List.of(winner("Bob"), loser("Ann"))));
    private static final String REFUSAL =
            "fangkuai: standard input: round 1: it was played with boardwidth set to 4, which Fangkuai cannot play";

    @Test
    void infoListsEachPlayersRound() {
        assertThat(run(TetrioFiles.match(), "replay", "info", "--json").out())
                .hasSize(6)
                .element(2)
                .asString()
                .startsWith("""
                        {"game":3,"round":2,"player":"Bob","source":"tetrio","pieces":4,"lines":4,"attack":4,""")
                .endsWith("\"millis\":7016,\"won\":true}");
        assertThat(run(TetrioFiles.match(), "replay", "info").out())
                .startsWith(
                        "Game 1, round 1, Ann: pieces 4, lines 4, attack 4, 7.017 s, won",
                        "Game 2, round 1, Bob: pieces 6, lines 0, attack 0, 6.000 s");
    }

    @Test
    void movesListsWhereEachPieceLocked() {
        assertThat(run(TetrioFiles.match(), "replay", "moves", "--json").out()).hasSize(30);
        assertThat(run(TetrioFiles.match(), "replay", "moves", "--json", "--game", "3")
                        .out())
                .hasSize(4)
                .contains("""
                        {"game":3,"move":2,"piece":"I","cells":[[5,0],[5,1],[5,2],[5,3]],"lines":4}""");
        assertThat(run(JstrisGame.cheese().code(), "replay", "moves").out())
                .startsWith("Game 1, move 1: I at 5,0 5,1 5,2 5,3, 4 lines");
    }

    @Test
    void bothReadOurOwnReplays() {
        String file = "src/test/resources/samples/replay-1-versus.fkr";

        List<JsonObject> games = run("", "replay", "info", "--json", file).json();

        assertThat(games).extracting(game -> game.get("source").getAsString()).containsExactly("fangkuai", "fangkuai");
        assertThat(run("", "replay", "moves", "--game", "2", file).out())
                .hasSize(games.get(1).get("pieces").getAsInt());
    }

    @Test
    void aRefusedRoundIsReportedAndTheOthersKeepTheirNumbers() {
        Run info = run(BAD_FIRST_ROUND, "replay", "info", "--json");

        assertThat(info.status()).isEqualTo(2);
        assertThat(info.err()).containsExactly(REFUSAL);
        assertThat(info.json()).extracting(game -> game.get("game").getAsInt()).containsExactly(3, 4);
        assertThat(run(BAD_FIRST_ROUND, "review", "--game", "2")).isEqualTo(new Run(2, List.of(), List.of(REFUSAL)));
        assertThat(run(BAD_FIRST_ROUND, "replay", "moves", "--game", "3").status())
                .isZero();
    }

    @Test
    void aGameThatIsNotThereIsRefused() {
        assertThat(run(TetrioFiles.match(), "replay", "moves", "--game", "7").err())
                .containsExactly("fangkuai: standard input: there is no game 7; the games are numbered from 1 to 6");
        assertThat(run(TetrioFiles.match(), "review", "--game", "first").err())
                .singleElement()
                .asString()
                .contains("--game");
    }

    @Test
    void reviewCountsFinesseFaultsFromTheKeys() {
        String file = TetrioFiles.solo(
                new TetrioGame("Ann").keys("left left left left drop").pieces(1));

        assertThat(run(file, "review", "--json")
                        .json()
                        .get(0)
                        .get("finesseFaults")
                        .getAsInt())
                .isEqualTo(3);
    }

    @Test
    void reviewGradesTheChosenGame() {
        assertThat(run(TetrioFiles.match(), "review", "--json", "--game", "2").json())
                .extracting(move -> move.get("grade").getAsString())
                .hasSize(6)
                .contains("blunder")
                .doesNotContain(Names.of(Grade.UNJUDGED));
    }
}
