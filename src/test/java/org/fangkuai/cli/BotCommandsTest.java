package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.cli.Run.run;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.exchange.tbp.TbpMessage;
import org.fangkuai.exchange.tbp.TbpPosition;
import org.fangkuai.exchange.tbp.TbpReader;
import org.fangkuai.exchange.tbp.TbpWriter;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.text.Version;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotCommandsTest {
    private static final String ROW = "[" + "null,".repeat(9) + "null]";

    @Test
    void theBotsGameIsRecordedAndVerifies(@TempDir Path folder) {
        String file = folder.resolve("game.fkr").toString();
        JsonObject game = run(
                        "",
                        "bot",
                        "--rules",
                        "modern",
                        "--nodes",
                        "20",
                        "--pieces",
                        "60",
                        "--seed",
                        "4",
                        "--record",
                        file,
                        "--json")
                .json()
                .get(0);
        JsonObject again = run("", "replay", "verify", "--json", file).json().get(0);

        assertThat(game.toString()).contains("\"pieces\":60", "\"level\":1,", "\"over\":false", "\"seconds\":");
        assertThat(game.get("lines").getAsInt()).isGreaterThan(10);
        assertThat(Stream.of("rows", "score", "attack"))
                .allMatch(field -> again.get(field).equals(game.get(field)));
    }

    @Test
    void aSprintIsPlayedToItsEnd() {
        assertThat(run("", "bot", "--mode", "sprint", "--nodes", "30", "--json").out())
                .singleElement()
                .asString()
                .contains("\"outcome\":\"finished\"");
    }

    @Test
    void perftPrintsOnlyTheNumber() {
        assertThat(run(
                                "",
                                "perft",
                                "--queue",
                                "t",
                                "--rows",
                                "XX........,X......XX.,X.XXX...XX,X..XXX.XXX,X.XXXXXXXX,XXXX.XXXXX")
                        .out())
                .containsExactly("39");
    }

    @Test
    void tbpFollowsAGameAndIgnoresWhatItDoesNotKnow() {
        String board = "[" + "\"G\",".repeat(9) + "null],";
        Run run = run(
                String.join(
                        "\n",
                        "{\"type\":\"rules\",\"future\":1}",
                        "{\"type\":\"gossip\"}",
                        "{\"type\":\"start\",\"hold\":null,\"queue\":[\"O\",\"I\"],\"combo\":0,\"back_to_back\":false,\"board\":["
                                + board.repeat(4) + (ROW + ",").repeat(35) + ROW + "]}",
                        "{\"type\":\"suggest\"}",
                        "{\"type\":\"play\",\"move\":{\"location\":{\"type\":\"I\",\"orientation\":\"west\",\"x\":9,\"y\":1},\"spin\":\"none\"}}",
                        "{\"type\":\"new_piece\",\"piece\":\"O\"}",
                        "{\"type\":\"suggest\"}",
                        "{\"type\":\"quit\"}"),
                "tbp",
                "--think-ms",
                "20");
        List<TbpMessage> answers = run.out().stream().map(TbpReader::read).toList();

        assertThat(run.err()).isEmpty();
        assertThat(answers.subList(0, 2))
                .containsExactly(
                        new TbpMessage.Info("Fangkuai", Version.current(), "The Fangkuai contributors"),
                        new TbpMessage.Ready());
        assertThat(((TbpMessage.Suggestion) answers.get(2))
                        .moves()
                        .get(0)
                        .placement()
                        .cells())
                .isEqualTo(Cell.parseAll("9,0 9,1 9,2 9,3"));
        assertThat(((TbpMessage.Suggestion) answers.get(3)).moves())
                .isNotEmpty()
                .allMatch(move ->
                        move.placement().piece() == Piece.O && move.placement().bottom() == 0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            I | east  | 4,3 4,4 4,5 4,6
            I | south | 2,5 3,5 4,5 5,5
            O | west  | 3,5 4,5 3,6 4,6
            T | east  | 4,4 4,5 5,5 4,6
            """)
    void aTbpLocationIsTheCentreAboutWhichTheNorthShapeRotates(String piece, String orientation, String cells) {
        String line =
                "{\"type\":\"play\",\"move\":{\"location\":{\"orientation\":\"%s\",\"type\":\"%s\",\"x\":4,\"y\":5},\"spin\":\"none\"}}"
                        .formatted(orientation, piece);
        TbpMessage.Play play = (TbpMessage.Play) TbpReader.read(line);

        assertThat(play.move().placement().cells()).isEqualTo(Cell.parseAll(cells));
        assertThat(TbpWriter.write(play)).isEqualTo(line);
    }

    @Test
    void tbpPlaysTheHeldPieceWhenTheQueueIsEmpty() {
        TbpPosition held = new TbpPosition(Board.EMPTY, List.of(), Piece.T, ComboState.NONE, Set.of());
        String start = TbpWriter.write(new TbpMessage.Start(held));

        Run run = Run.run(start + "\n{\"type\":\"suggest\"}\n", "tbp", "--think-ms", "1");
        List<Move> moves = ((TbpMessage.Suggestion) TbpReader.read(run.out().get(1))).moves();

        assertThat(moves).isNotEmpty().allMatch(move -> move.placement().piece() == Piece.T);
        assertThat(held.after(moves.get(0)).hold()).isNull();
    }
}
