package org.fangkuai.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.exchange.Imports.board;
import static org.fangkuai.exchange.Imports.first;
import static org.fangkuai.exchange.Imports.refusal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.testing.JstrisGame;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.testing.TetrioGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayReaderTest {
    /** The setting makes the code long enough to have a plus in it, and needs characters of 16 bits. */
    private static final JstrisGame JSTRIS =
            JstrisGame.cheese().settings("note: '方块 the quick brown fox jumps over the lazy dog'");

    private static final String CODE = JSTRIS.code();

    static Stream<String> passedOn() {
        return Stream.of(
                CODE + "\n",
                CODE.replaceAll(".{40}", "$0\r\n"),
                CODE.replaceAll(".{40}", "$0 "),
                CODE.replaceAll(".{40}", "$0\u200b"),
                "> " + CODE.replaceAll(".{40}", "$0\n> "),
                "```\n" + CODE + "\n```",
                "\"" + CODE + "\"",
                "My best run so far: " + CODE + " - what do you think?",
                CODE.replace('+', ' '),
                CODE.replace("+", "%2B"),
                JSTRIS.json(),
                "```json\n" + JSTRIS.json() + "\n```",
                JSTRIS.json().replaceFirst("(\"d\":\".{8})", "$1\n"));
    }

    @ParameterizedTest
    @MethodSource("passedOn")
    void aCodeReadsTheSameHoweverAChatPassedItOn(String text) {
        assertThat(CODE).contains("+");
        assertThat(ReplayReader.looksLikeReplay(text)).isTrue();
        assertThat(board(first(text))).isEqualTo(board(first(JSTRIS.json()))).hasSize(7);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileMayHaveBeenSavedByAnEditor(String charset) {
        String saved = "\ufeff\r\n" + TetrioFiles.match().replace(",", ",\r\n") + "\r\n";

        assertThat(ReplayReader.read(saved.getBytes(Charset.forName(charset))).games())
                .hasSize(6);
    }

    @Test
    void aFileThatIsCutOffAnywhereSaysSo() {
        String file = TetrioFiles.solo(new TetrioGame("方").keys("1.5 drop").pieces(1));

        for (int length = 1; length < file.length(); length++) {
            assertThat(refusal(file.substring(0, length)))
                    .as("%d characters", length)
                    .contains("cut short");
        }
        for (int length = 4; length < CODE.length(); length++) {
            assertThat(refusal(CODE.substring(0, length)))
                    .as("%d digits", length)
                    .contains("ends too early");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                            | not a replay of Fangkuai, TETR.IO or Jstris
            hello                                         | not a replay of Fangkuai, TETR.IO or Jstris
            [1, 2]                                        | not a replay of Fangkuai, TETR.IO or Jstris
            {"rules": "modern", "keys": "drop"}           | JSON, but not a replay
            {"data": [1, {}], "replay": 2, "c": 3}        | JSON, but not a replay
            {"replay": {"events": []}}                    | options is missing
            {"replay" 1, "a": 2}                          | not valid JSON near line 1
            {"a": 1} {"b": 2}                             | not valid JSON near line 1
            {"c": {"v": 3.3, "seed": "a"}, "d": "?"}      | damaged
            https://tetr.io/#R:0123456789ab               | download the replay there
            https://jstris.jezevec10.com/replay/12345     | copy or download the replay code there
            """)
    void anythingElseIsRefusedWithItsCause(String text, String reason) {
        assertThat(refusal(text)).contains(reason);
    }

    @Test
    void twoCodesAreNotTakenForOne() {
        assertThat(refusal(CODE + "\n" + CODE)).contains("more than one");
    }

    @Test
    void noPartOfAFileCanFillTheMemory() {
        assertThat(refusal("{\"users\": [" + "0,".repeat(200_000) + "0]}")).contains("more than 100,000 values");
        assertThat(refusal("{\"a\": " + "[".repeat(1000) + "]".repeat(1000) + "}"))
                .contains("not valid JSON");
        assertThat(refusal(" ".repeat(Limits.CHARACTERS + 1))).isEqualTo("it is larger than 64 MB");
    }

    @Test
    void onlyReplaysAndLinksToThemLookLikeReplays() {
        assertThat(List.of(TetrioFiles.match(), TetrioFiles.oldSolo(new TetrioGame("Ann")), "see tetr.io/#r:abc"))
                .allMatch(ReplayReader::looksLikeReplay);
        assertThat(List.of("", "v115@vhAN4IgAgH", "{\"rules\": \"modern\"}", "https://tetr.io/", "XXXX..XXXX"))
                .noneMatch(ReplayReader::looksLikeReplay);
    }

    @Test
    void ourOwnReplaysAreReadToo() throws IOException {
        ReplayFile file =
                ReplayReader.read(Files.readAllBytes(Path.of("src/test/resources/samples/replay-1-versus.fkr")));

        assertThat(file.source()).isEqualTo(Source.FANGKUAI);
        assertThat(file.games())
                .hasSize(2)
                .allSatisfy(game -> assertThat(game.moves())
                        .isNotEmpty()
                        .hasSize(game.end().counters().pieces()));
    }
}
