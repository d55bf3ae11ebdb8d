package org.fangkuai;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.search.BestFirstSearch;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.exchange.fumen.StudyPages;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.scenario.ScenarioReader;
import org.fangkuai.exchange.tbp.TbpMessage;
import org.fangkuai.exchange.tbp.TbpPosition;
import org.fangkuai.exchange.tbp.TbpReader;
import org.fangkuai.exchange.tbp.TbpWriter;
import org.fangkuai.json.Json;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.learn.opener.OpenerDrill;
import org.fangkuai.mode.Strategy;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.position.Move;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Spin;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Settings;
import org.fangkuai.settings.SettingsFile;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.JstrisGame;
import org.fangkuai.testing.Studies;
import org.fangkuai.testing.TetrioFiles;
import org.fangkuai.testing.TetrioGame;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.ui.i18n.KeyNames;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Checks that each reader returns a value or throws {@link BadInputException} for any input. Surefire runs this class
 * only when it is named explicitly.
 */
class ReadersFuzz {
    private static final String FUZZ_DURATION = "5m";

    static Stream<byte[]> replays() throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (String mode : List.of("classic", "retro", "sprint", "nes")) {
            files.add(Files.readAllBytes(Path.of("src/test/resources/samples/replay-1-" + mode + ".fkr")));
        }
        scenarios()
                .limit(200)
                .forEach(line -> files.add(ReplayFormat.write(play(line).finalReplay())));
        files.add(ReplayFormat.write(
                Games.played("custom", 1, "rules", "modern", "goal", "dig", "rows", "3", "gravity", "constant")));
        return files.stream();
    }

    static Stream<byte[]> scenarios() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String cases : List.of("modern", "nes", "retro", "classic")) {
            lines.addAll(Files.readAllLines(Path.of("src/test/resources/cases", cases + ".jsonl")));
        }
        return lines.stream()
                .map(line -> line.replaceFirst(", *\"expect\".*", "}").getBytes(StandardCharsets.UTF_8));
    }

    static Stream<byte[]> settings() throws IOException {
        return Stream.of(Files.readAllBytes(Path.of("src/test/resources/samples/settings-1.json")));
    }

    @MethodSource("replays")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void replay(byte[] file) {
        succeedsOrIsRefused(() -> {
            Replay replay = ReplayFormat.salvage(withValidChecksums(file)).replay();
            assertThat(ReplayFormat.salvage(ReplayFormat.write(replay)).replay().entries())
                    .isEqualTo(replay.entries());
            new SeekIndex(replay).at(replay.length() / 2);
        });
    }

    @MethodSource("scenarios")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void scenario(byte[] line) {
        succeedsOrIsRefused(() -> {
            Replay replay = play(line).finalReplay();
            SeekIndex again =
                    Assertions.assertDoesNotThrow(() -> new SeekIndex(ReplayFormat.read(ReplayFormat.write(replay))));
            assertThat(again.firstMismatch()).isEmpty();
        });
    }

    @MethodSource("settings")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void settingsFile(byte[] content) throws IOException {
        Path folder = Files.createTempDirectory("fuzz");
        Files.write(folder.resolve("settings.json"), content == null ? new byte[0] : content);
        SettingsFile file = new SettingsFile(folder, KeyNames::isBindable);
        Settings settings = file.load(Language.ZH::say);
        Modes.ALL.forEach(mode -> GameSettings.setup(settings, mode, OptionalLong.empty())
                .gameStart(1)
                .newMatch());
        file.save(settings, Language.EN::say);
        Stream.of(folder.toFile().listFiles()).forEach(File::delete);
        Files.delete(folder);
    }

    static Stream<byte[]> fumens() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases/fumen.jsonl")).stream()
                .map(line -> Json.parseObject(line).get("fumen").getAsString().getBytes(StandardCharsets.UTF_8));
    }

    /** A fumen that is read must also be playable, and must either make a shape for the opener drill or be refused. */
    @MethodSource("fumens")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void fumen(byte[] text) {
        succeedsOrIsRefused(() -> {
            List<Page> pages = FumenReader.read(text == null ? "" : new String(text, StandardCharsets.UTF_8));
            Pages.toPlay(pages, EditablePosition.of(GameDriver.modern("").now()))
                    .start();
            Pages.commentText(pages.get(0));
            assertThat(FumenReader.read(FumenWriter.write(pages)))
                    .extracting(Page::board, Page::comment)
                    .isEqualTo(pages.stream()
                            .map(page -> tuple(page.board(), page.comment()))
                            .toList());
            Study empty = Studies.of("modern", "");
            StudyPages.read(pages, empty.start(), empty.step().position()).rows();
            OpenerDrill.ofPictures(Pages.pictures(pages), KickStyle.SRS).start(1);
        });
    }

    static Stream<byte[]> tbpLines() {
        TbpPosition position =
                new TbpPosition(BoardText.parse(List.of("XXXX.XXXXX")), Piece.ALL, Piece.T, ComboState.NONE, Set.of());
        Move move = new Move(Piece.I.facing(Orientation.EAST).at(3, 2), Spin.NONE, false);
        return Stream.of(
                        new TbpMessage.Start(position),
                        new TbpMessage.Play(move),
                        new TbpMessage.Suggestion(List.of(move), 1),
                        new TbpMessage.NewPiece(Piece.O))
                .map(message -> TbpWriter.write(message).getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("tbpLines")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void tbp(byte[] line) {
        succeedsOrIsRefused(() -> {
            TbpMessage message = TbpReader.read(line == null ? "" : new String(line, StandardCharsets.UTF_8));
            if (message instanceof TbpMessage.Start start) {
                BestFirstSearch search =
                        new BestFirstSearch(TbpPosition.RULES, KickStyle.SRS, Evaluators.of(Strategy.ATTACK));
                start.position().visible().ifPresent(visible -> {
                    search.consider(visible, search.movesIn(visible));
                    search.think(5);
                    search.ranking()
                            .forEach(rated -> Assertions.assertDoesNotThrow(
                                    () -> start.position().after(rated.move())));
                });
            } else if (message instanceof TbpMessage.Play play) {
                new TbpPosition(Board.EMPTY, Piece.ALL, null, ComboState.NONE, Set.of()).after(play.move());
            }
        });
    }

    static Stream<byte[]> tetrioFiles() {
        TetrioGame options = TetrioFiles.winner("Ann")
                .options("allow180: true, spinbonuses: all-mini, b2bcharging: true, openerphase: 14, locktime: 30")
                .options("g: 0.02, gincrease: 0.001, levels: false, lockresets: 15, garbagecap: 8, messiness_inner: 0")
                .handling("irs: hold, ihs: hold, may20g: true");
        List<List<TetrioGame>> round = List.of(List.of(options, TetrioFiles.loser("Bob")));
        return Stream.of(
                        TetrioFiles.sprint(),
                        TetrioFiles.solo(options),
                        TetrioFiles.oldSolo(TetrioFiles.loser("Bob").lastBoard("XXXXX.XXXX")),
                        TetrioFiles.match(round),
                        TetrioFiles.oldMatch(round))
                .map(file -> file.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("tetrioFiles")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void tetrio(byte[] file) {
        succeedsOrIsRefused(() -> playsBack(ReplayReader.read(file == null ? new byte[0] : file)));
    }

    static Stream<byte[]> jstrisFiles() {
        JstrisGame game = JstrisGame.cheese()
                .actions("hold soft fall half ccw")
                .action(12, 0, 0)
                .pause(5000);
        byte[] actions = Base64.getDecoder()
                .decode(Json.parseObject(game.json()).get("d").getAsString());
        return Stream.of(
                game.code().getBytes(StandardCharsets.UTF_8), game.json().getBytes(StandardCharsets.UTF_8), actions);
    }

    /** The input is also tried as the actions of a replay, which a mutated code would hardly ever get as far as. */
    @MethodSource("jstrisFiles")
    @FuzzTest(maxDuration = FUZZ_DURATION)
    void jstris(byte[] input) {
        byte[] bytes = input == null ? new byte[0] : input;
        succeedsOrIsRefused(() -> playsBack(ReplayReader.read(bytes)));
        String json = JstrisGame.cheese().json();
        String withActions =
                json.replaceFirst("(?<=\"d\":\")[^\"]*", Base64.getEncoder().encodeToString(bytes));
        succeedsOrIsRefused(() -> playsBack(ReplayReader.read(withActions)));
    }

    /** A round that was not refused must play to its end, and each of its moves must be legal in its position. */
    private static void playsBack(ReplayFile file) {
        for (NumberedGame game : file.games()) {
            if (game.round() instanceof Round.Played) {
                assertThat(game.moves())
                        .hasSize(game.end().counters().pieces())
                        .allMatch(move -> move.position().allows(move.played()));
            }
        }
    }

    private static Recorder play(byte[] line) {
        return ScenarioReader.read(line == null ? "" : new String(line, StandardCharsets.UTF_8))
                .play(ReplaySink.NONE.newInfo());
    }

    private static void succeedsOrIsRefused(Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException refusal) {
            assertThat(Language.EN.say(refusal.reason())).isNotBlank();
        }
    }

    /** Recomputes the checksums. Otherwise they would reject every mutated file before the rest of the reader ran. */
    private static byte[] withValidChecksums(byte[] mutated) {
        ByteBuffer file = ByteBuffer.wrap(mutated == null ? new byte[0] : mutated.clone());
        for (int at = 5; at + 3 < file.limit(); ) {
            boolean twoBytes = file.get(at + 1) < 0;
            int length = twoBytes ? (file.get(at + 1) & 0x7F) | (file.get(at + 2) & 0x7F) << 7 : file.get(at + 1);
            int content = at + (twoBytes ? 3 : 2);
            if (content + length + Integer.BYTES <= file.limit()) {
                CRC32 checksum = new CRC32();
                checksum.update(file.get(at));
                checksum.update(file.slice(content, length));
                file.putInt(content + length, (int) checksum.getValue());
            }
            at = content + length + Integer.BYTES;
        }
        return file.array();
    }
}
