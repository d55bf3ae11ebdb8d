package org.fangkuai.replay.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.Entry;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.SeekIndex;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Stacker;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayFormatTest {
    private final Replay game = Games.dropped(1, "方小块", 6);
    private final byte[] file = ReplayFormat.write(game);

    @ParameterizedTest
    @CsvSource({
        "classic, 480, 41",
        "retro, 300, 30",
        "sprint, 8556, 40",
        "nes, 6185, 40",
        "versus, 14284, 29",
        "scenario, 360, 3"
    })
    void theSamplesOfVersion1StillPlayAsRecorded(String mode, long score, int lines) throws IOException {
        SeekIndex seekIndex =
                new SeekIndex(ReplayFiles.read(Path.of("src/test/resources/samples/replay-1-" + mode + ".fkr")));

        assertThat(seekIndex.firstMismatch()).isEmpty();
        assertThat(seekIndex.end().counters())
                .extracting(Counters::score, Counters::lines)
                .containsExactly(score, lines);
        assertThat(seekIndex.game().info().name()).isEqualTo("方小块");
    }

    @Test
    void aSprintOf40LinesTakesUnder4KbEvenWithFourWastedPressesPerPiece() {
        Recorder sloppy = new Recorder(
                Games.info(1, "a name of forty characters, or near that"),
                GameDriver.setup("sprint").gameStart(1));
        while (!sloppy.snapshot().isOver()) {
            new Step.Next().playIn(sloppy);
            String keys = "left right cw ccw " + Stacker.bestKeys(sloppy.snapshot());
            Step.parseAll(keys.replaceAll("(\\w+)", "+$1 45ms -$1 60ms")).forEach(step -> step.playIn(sloppy));
        }

        assertThat(sloppy.snapshot().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(ReplayFormat.write(sloppy.finalReplay()).length).isLessThanOrEqualTo(4096);
    }

    @Test
    void aChangeToAnyByteIsRefused() {
        for (int index = 0; index < file.length; index++) {
            for (int flip : new int[] {0x01, 0x80, 0xFF}) {
                byte[] damaged = file.clone();
                damaged[index] ^= (byte) flip;
                assertThatThrownBy(() -> ReplayFormat.read(damaged), "byte %d", index)
                        .isInstanceOf(BadInputException.class);
            }
        }
    }

    @Test
    void aFileOfAnyOtherLengthIsRefused() {
        for (int length = 0; length < file.length + 3; length++) {
            byte[] cut = Arrays.copyOf(file, length);
            if (length != file.length) {
                assertThat(refusal(cut)).containsAnyOf("cut short", "damaged", "not a Fangkuai replay");
            }
        }
    }

    @Test
    void aNewerVersionIsNamedAsSuch() {
        file[4] = 4;

        assertThat(refusal(file)).isEqualTo("it is from a newer version of Fangkuai");
    }

    @Test
    void whatIsBeyondTheLimitsIsRefused() {
        List<Entry> flood =
                Collections.nCopies(Replay.MAX_ENTRIES + 1, new Entry.Stamped(0, 0, new PlayerInput.ReleaseAll()));

        assertThat(Stream.of(
                        new Replay(game.info(), game.gameStart(), true, List.of(), Replay.LONGEST + 1, game.summary()),
                        new Replay(game.info(), game.gameStart(), true, flood, 0, game.summary())))
                .allMatch(replay -> refusal(ReplayFormat.write(replay))
                        .equals("it has more than 24 hours of play or 2,000,000 inputs"));
    }

    @Test
    void anUnfinishedGameTruncatedAnywhereKeepsItsCompleteChunks() {
        Recorder recorder = new Recorder(game.info(), game.gameStart());
        Step.parseAll("500ms drop").forEach(step -> step.playIn(recorder));
        Replay earlier = recorder.partialReplay();
        Step.parseAll("left 700ms").forEach(step -> step.playIn(recorder));
        byte[] first = ReplayFormat.write(earlier);
        byte[] both = new ByteWriter()
                .raw(first)
                .raw(ReplayFormat.writeSince(earlier, recorder.partialReplay()))
                .toBytes();

        for (int length = first.length; length < both.length; length++) {
            assertThat(ReplayFormat.salvage(Arrays.copyOf(both, length)))
                    .isEqualTo(new ReplayFormat.Recovered(earlier, first.length));
        }
        assertThat(ReplayFormat.salvage(both).replay()).isEqualTo(recorder.partialReplay());
    }

    private static String refusal(byte[] content) {
        return Language.EN.say(Assertions.assertThrows(BadInputException.class, () -> ReplayFormat.read(content))
                .reason());
    }
}
