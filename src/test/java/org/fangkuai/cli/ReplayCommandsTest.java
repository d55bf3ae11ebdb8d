package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.cli.Run.run;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.mode.GameStart;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "modern", "nes"})
    void everyCaseIsRecordedAndVerifiesWithTheSameResult(String cases) {
        List<JsonObject> played = run(
                        "",
                        "simulate",
                        "--record",
                        folder.resolve("new folder").toString(),
                        "src/test/resources/cases/" + cases + ".jsonl")
                .json();
        Stream<String> files =
                played.stream().map(result -> result.get("replay").getAsString());
        Run verified = run(
                "",
                Stream.concat(Stream.of("replay", "verify", "--json"), files).toArray(String[]::new));

        assertThat(verified.status()).isZero();
        played.forEach(result -> result.addProperty("verified", true));
        assertThat(verified.json()).isNotEmpty().isEqualTo(played);
    }

    @Test
    void aMismatchGivesStatus1AndAnUnreadableReplayGivesStatus2() throws IOException {
        Replay game = Games.dropped(1, "", 4);
        GameStart otherPieces = game.gameStart().setup().gameStart(2);
        String good = ReplayFiles.write(folder.resolve("good.fkr"), game).toString();
        String other = ReplayFiles.write(
                        folder.resolve("other.fkr"),
                        new Replay(game.info(), otherPieces, true, game.entries(), game.length(), game.summary()))
                .toString();

        assertThat(run("", "replay", "verify", good).out())
                .singleElement()
                .asString()
                .contains("plays as recorded", "pieces 4");
        assertThat(run("", "replay", "verify", other))
                .isEqualTo(new Run(1, List.of(), List.of("fangkuai: " + other + ": it plays differently now, by 2 s")));
        assertThat(run("", "replay", "verify", "--json", "nowhere.fkr", other, good))
                .satisfies(mixed -> {
                    assertThat(mixed.status()).isEqualTo(2);
                    assertThat(mixed.json())
                            .extracting(line -> line.has("error"))
                            .containsExactly(true, false, false);
                });
    }

    @Test
    void historyListsTheStoredGamesOldestFirst() throws IOException {
        Games.store(folder, Games.dropped(2, "方", 30), Games.dropped(1, "方", 1));
        List<JsonObject> games =
                run("", "history", "--json", "--data-dir", folder.toString()).json();

        assertThat(games.get(0).toString())
                .startsWith(
                        "{\"playedAt\":\"2026-01-02T12:00:00Z\",\"name\":\"方\",\"rules\":\"modern\",\"mode\":\"marathon\"")
                .contains(
                        "\"outcome\":\"finished\",\"ranked\":true,\"score\":38,\"lines\":0,\"level\":1,\"pieces\":1,\"millis\":500");
        assertThat(games.get(1).get("outcome").getAsString()).isEqualTo("lost");
        assertThat(Path.of(games.get(1).get("replay").getAsString())).isRegularFile();
        assertThat(run("", "--data-dir", folder.toString(), "history", "--csv").out())
                .hasSize(3);
        assertThat(run("", "history", "--data-dir", folder.toString()).out()).hasSize(3);
    }

    @Test
    void historyMakesNoFolder() {
        assertThat(run(
                        "",
                        "history",
                        "--json",
                        "--data-dir",
                        folder.resolve("none").toString()))
                .isEqualTo(new Run(0, List.of(), List.of()));
        assertThat(folder).isEmptyDirectory();
    }
}
