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
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.bot.Aim;
import org.fangkuai.bot.Move;
import org.fangkuai.bot.Search;
import org.fangkuai.coach.Blueprint;
import org.fangkuai.engine.Draft;
import org.fangkuai.exchange.Json;
import org.fangkuai.exchange.ScenarioReader;
import org.fangkuai.exchange.TbpMessage;
import org.fangkuai.exchange.TbpPosition;
import org.fangkuai.exchange.TbpReader;
import org.fangkuai.exchange.TbpWriter;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.fangkuai.mode.Modes;
import org.fangkuai.play.Keeper;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayFormat;
import org.fangkuai.replay.Timeline;
import org.fangkuai.rules.Chain;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Spin;
import org.fangkuai.storage.GameSettings;
import org.fangkuai.storage.Settings;
import org.fangkuai.storage.SettingsFile;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Play;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.fangkuai.ui.kit.KeyNames;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.params.provider.MethodSource;

/** Each reader gives a value or a {@link BadInputException}, whatever it is fed. Surefire runs this only when asked. */
class ReadersFuzz {
    private static final String LONG_ENOUGH = "5m";

    static Stream<byte[]> replays() throws IOException {
        List<byte[]> files = new ArrayList<>();
        for (String mode : List.of("classic", "retro", "sprint", "nes")) {
            files.add(Files.readAllBytes(Path.of("src/test/resources/samples/replay-1-" + mode + ".fkr")));
        }
        scenarios()
                .limit(200)
                .forEach(line -> files.add(ReplayFormat.write(play(line).closed())));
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
    @FuzzTest(maxDuration = LONG_ENOUGH)
    void replay(byte[] file) {
        refusedOr(() -> {
            Replay replay = ReplayFormat.salvage(withSoundChecksums(file)).replay();
            assertThat(ReplayFormat.salvage(ReplayFormat.write(replay)).replay().entries())
                    .isEqualTo(replay.entries());
            new Timeline(replay).at(replay.length() / 2);
        });
    }

    @MethodSource("scenarios")
    @FuzzTest(maxDuration = LONG_ENOUGH)
    void scenario(byte[] line) {
        refusedOr(() -> {
            Replay replay = play(line).closed();
            Timeline again =
                    Assertions.assertDoesNotThrow(() -> new Timeline(ReplayFormat.read(ReplayFormat.write(replay))));
            assertThat(again.firstMismatch()).isEmpty();
        });
    }

    @MethodSource("settings")
    @FuzzTest(maxDuration = LONG_ENOUGH)
    void settingsFile(byte[] content) throws IOException {
        Path folder = Files.createTempDirectory("fuzz");
        Files.write(folder.resolve("settings.json"), content == null ? new byte[0] : content);
        SettingsFile file = new SettingsFile(folder, KeyNames::isBindable);
        Settings settings = file.load(Language.ZH::say);
        Modes.ALL.forEach(mode -> GameSettings.setup(settings, mode, OptionalLong.empty())
                .opening(1)
                .start());
        file.save(settings, Language.EN::say);
        Stream.of(folder.toFile().listFiles()).forEach(File::delete);
        Files.delete(folder);
    }

    static Stream<byte[]> fumens() throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/cases/fumen.jsonl")).stream()
                .map(line -> Json.parseObject(line).get("fumen").getAsString().getBytes(StandardCharsets.UTF_8));
    }

    /** What is read must also be playable, and a shape for the drill or else refused. */
    @MethodSource("fumens")
    @FuzzTest(maxDuration = LONG_ENOUGH)
    void fumen(byte[] text) {
        refusedOr(() -> {
            List<Page> pages = FumenReader.read(text == null ? "" : new String(text, StandardCharsets.UTF_8));
            Pages.toPlay(pages, Draft.of(Play.modern("").now())).start();
            Pages.remark(pages.get(0));
            assertThat(FumenReader.read(FumenWriter.write(pages)))
                    .extracting(Page::well, Page::comment)
                    .isEqualTo(pages.stream()
                            .map(page -> tuple(page.well(), page.comment()))
                            .toList());
            Blueprint.of(pages.get(0).well(), Pages.sequence(pages));
        });
    }

    static Stream<byte[]> tbpLines() {
        TbpPosition position =
                new TbpPosition(WellText.parse(List.of("XXXX.XXXXX")), Piece.ALL, Piece.T, Chain.NONE, Set.of());
        Move move = new Move(Piece.I.facing(Orientation.EAST).at(3, 2), Spin.NONE, false);
        return Stream.of(
                        new TbpMessage.Start(position),
                        new TbpMessage.Play(move),
                        new TbpMessage.Suggestion(List.of(move), 1),
                        new TbpMessage.NewPiece(Piece.O))
                .map(message -> TbpWriter.write(message).getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("tbpLines")
    @FuzzTest(maxDuration = LONG_ENOUGH)
    void tbp(byte[] line) {
        refusedOr(() -> {
            TbpMessage message = TbpReader.read(line == null ? "" : new String(line, StandardCharsets.UTF_8));
            if (message instanceof TbpMessage.Start start) {
                Search search = new Search(TbpPosition.RULES, KickStyle.SRS, Aim.ATTACK.weights());
                start.position().outlook().ifPresent(outlook -> {
                    search.consider(outlook, search.movesIn(outlook));
                    search.think(5);
                    search.ranking()
                            .forEach(rated -> Assertions.assertDoesNotThrow(
                                    () -> start.position().after(rated.move())));
                });
            } else if (message instanceof TbpMessage.Play play) {
                new TbpPosition(Well.EMPTY, Piece.ALL, null, Chain.NONE, Set.of()).after(play.move());
            }
        });
    }

    private static Recorder play(byte[] line) {
        return ScenarioReader.read(line == null ? "" : new String(line, StandardCharsets.UTF_8))
                .play(Keeper.NONE.sign());
    }

    private static void refusedOr(Runnable reading) {
        try {
            reading.run();
        } catch (BadInputException refusal) {
            assertThat(Language.EN.say(refusal.reason())).isNotBlank();
        }
    }

    /** Or no change would get past them. */
    private static byte[] withSoundChecksums(byte[] mutated) {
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
