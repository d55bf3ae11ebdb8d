package org.fangkuai.exchange.fumen;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.Bot;
import org.fangkuai.bot.SelfPlay;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.JsonOutput;
import org.fangkuai.json.Json;
import org.fangkuai.replay.Recorder;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FumenTest {
    private static final String CORNERS = "v115@A8HeA8RhA8HeA8JeAgH";

    @TestFactory
    Stream<DynamicTest> everyCaseHasItsPages() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases/fumen.jsonl")).stream()
                .map(Json::parseObject)
                .map(sample -> DynamicTest.dynamicTest(sample.get("name").getAsString(), () -> {
                    String fumen = sample.get("fumen").getAsString();
                    if (sample.get("pages").isJsonNull()) {
                        assertThatThrownBy(() -> FumenReader.read(fumen)).isInstanceOf(BadInputException.class);
                    } else {
                        assertThat(FumenReader.read(fumen).stream().<JsonElement>map(JsonOutput::of))
                                .containsExactlyElementsOf(sample.getAsJsonArray("pages"));
                    }
                }));
    }

    @Property(tries = 150, seed = "1")
    void whatIsWrittenReadsBackTheSame(@ForAll long seed, @ForAll String commentText) {
        Random random = new Random(seed);
        List<Page> pages = new ArrayList<>();
        Board board = Board.EMPTY;
        for (int left = 1 + random.nextInt(random.nextInt(8) == 0 ? 200 : 6); left > 0; left--) {
            board = random.nextInt(1 + left) == 0 ? scattered(random) : board;
            Shape shape = Piece.ALL.get(random.nextInt(7)).facing(Orientation.values()[random.nextInt(4)]);
            Placement piece = shape.covering(List.of(new Cell(random.nextInt(11 - shape.width()), random.nextInt(20))));
            Optional<Placement> placed = Optional.of(piece).filter(any -> random.nextBoolean());
            pages.add(new Page(
                    board, placed, List.of("", commentText, "#Q=[S](T)IOZ;完").get(random.nextInt(3))));
            board = placed.isEmpty()
                    ? board
                    : board.without(piece.cells()).with(piece).withoutFullRows();
        }

        assertThat(FumenReader.read(FumenWriter.write(pages))).isEqualTo(pages);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                CORNERS,
                "v115@vhDRGJJNBhzAZWA",
                "v115@vhEAgWFAmOCbEUBAAAAAAAAPGAzYANEOnBAAAAPAAA?AA",
                "v115@vhE1OYXAFLDmClcJSAVDEHBEooRBUoAVBJ3zBABwBD?tB/sBAAA"
            })
    void itIsWrittenAsOthersWriteIt(String fumen) {
        assertThat(FumenWriter.write(FumenReader.read(fumen))).isEqualTo(fumen);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://example.org/?v115@A8HeA8RhA8HeA8JeAgH&lang=zh",
                "https://example.org/#?d=D115%40A8HeA8Rh%3FA8HeA8JeAgH#top",
                "\uFEFF  m115@A8HeA8Rh?\r\n A8HeA8\u3000JeAgH\r\n"
            })
    void itIsFoundInALinkOrAMessage(String text) {
        assertThat(FumenReader.read(text)).isEqualTo(FumenReader.read(CORNERS));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "hello | it has no \"v115@\"",
                "v095@7eAA4G | version 095",
                "v115@ | no page",
                "v115@vh方AgH | has \"方\" in it",
                "v115@vhBAgHAA | page 2: the fumen ends",
                "v115@A8vh | page 1: the fumen describes more cells",
                "v115@AAvh | page 1: the fumen gives a cell a colour"
            })
    void aBrokenOneIsRefusedWithItsCause(String text, String cause) {
        assertThat(refusal(text)).contains(cause);
    }

    @Test
    void oneThatIsTooLargeIsRefused() {
        String sixtyFourPages = "vh/" + "AAA".repeat(64);

        assertThat(FumenReader.read("v115@" + sixtyFourPages.repeat(156) + "vhP" + "AAA".repeat(16)))
                .hasSize(10_000);
        assertThat(refusal("v115@" + sixtyFourPages.repeat(157))).contains("10,000 pages");
        assertThat(refusal(CORNERS + " ".repeat(1 << 20))).contains("1 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "nes", "dig", "survival"})
    void aWholeGameKeepsEveryBoardAndPlacement(String mode) {
        Recorder game =
                new Recorder(ReplaySink.NONE.newInfo(), GameDriver.setup(mode).gameStart(1));
        SelfPlay.play(game, Bot.of(game.gameStart().setup(), InputSpeed.DEFAULT), () -> Bot.Budget.steps(1), 30);
        List<Page> pages = Pages.of(game.finalReplay());

        assertThat(FumenReader.read(FumenWriter.write(pages)).stream().map(JsonOutput::of))
                .hasSize(31)
                .containsExactlyElementsOf(pages.stream().map(JsonOutput::of).toList());
    }

    @Test
    void anExportedPositionKeepsItsVisiblePieces() {
        Snapshot game =
                GameDriver.modern("TIOSZJLLL", "XXXX..XXXX").keys("hold").now();
        List<Page> pages = FumenReader.read(FumenWriter.write(List.of(Pages.of(game))));
        EditablePosition editable =
                Pages.toPlay(pages, EditablePosition.of(GameDriver.modern("").now()));

        assertThat(pages.get(0).comment()).isEqualTo("#Q=[T](I)OSZJL");
        assertThat(editable.held()).contains(Piece.T);
        assertThat(BoardText.formatPieces(editable.queue())).isEqualTo("IOSZJL");
        assertThat(BoardText.format(editable.board())).containsExactly("XXXX..XXXX");
    }

    private static String refusal(String text) {
        return Language.EN.say(Assertions.assertThrows(BadInputException.class, () -> FumenReader.read(text))
                .reason());
    }

    private static Board scattered(Random random) {
        return BoardText.parse(Stream.generate(() -> random.ints(10, 0, 11)
                        .mapToObj(index -> Character.toString("...XIOTSZJL".charAt(index)))
                        .collect(Collectors.joining()))
                .limit(random.nextInt(24))
                .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<https://fumen.zui.jp/?%s>",
                "[a](https://fumen.zui.jp/?%s)",
                "[v115@bhI8…](https://fumen.zui.jp/?%s)",
                "%s thanks",
                "%s ok",
                "%s\nPC 4w?",
                "Try %s.",
                "%s, then hold",
                "`%s`",
                "||%s||",
                "**%s**",
                "\"%s\"",
                "（%s）谢谢",
                "%s这个怎么样",
                "%s :) https://example.org",
                "%s v115@vhAAgH",
                "%s ... or not"
            })
    void fromAChatItReadsLikeTheBareOne(String message) {
        String bare = "v115@bhI8KeAgH";

        assertThat(FumenReader.read(message.formatted(bare))).isEqualTo(FumenReader.read(bare));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v115@bhI8KeAg",
                "<v115@bhI8KeA>",
                "v115@bhI8Ke thanks",
                "v115@bhI8KeAgH…",
                "v115@bhI8KeAgH...",
                "v115@bhI8KeAgH\nvhAA",
                "v115@bhI8KeAgH!vhAAgH",
                "v115@vhDVem\nVX"
            })
    void oneThatIsCutOffOrDamagedIsStillRefused(String message) {
        assertThatThrownBy(() -> FumenReader.read(message)).isInstanceOf(BadInputException.class);
    }

    @Test
    void aPieceThatIsShownFallingIsDealtOnce() {
        List<Page> pages = FumenReader.read("v115@vhDVemVXfVwBTpB");

        assertThat(Pages.sequence(pages)).extracting(Placement::piece).containsExactly(Piece.T, Piece.O);
        assertThat(FumenReader.read(FumenWriter.write(pages))).isEqualTo(pages);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "#Q=[](T)IO PC|TIO|PC",
                "#Q=[](T)IO is best|TIO|is best",
                "#Q=[](T)IO SZ 开局|TIOSZ|开局",
                "#Q=[](t)i o;go|TIO|go"
            })
    void aQuizMayBeFollowedByWords(String comment, String queue, String words) {
        assertThat(Quiz.in(comment).orElseThrow().queue()).isEqualTo(queue);
        assertThat(Pages.commentText(new Page(Board.EMPTY, Optional.empty(), comment)))
                .isEqualTo(words);
    }
}
