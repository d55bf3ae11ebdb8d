package org.fangkuai.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fangkuai.coach.Coach;
import org.fangkuai.exchange.Step;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Keeper;
import org.fangkuai.storage.ReplayFiles;
import org.fangkuai.testing.Play;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TurnTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "nes", "sprint", "versus", "scenario"})
    void eachLockHasTheWellOnWhichItWasMade(String sample) throws IOException {
        assertWhole(ReplayFiles.read(Path.of("src/test/resources/samples/replay-1-" + sample + ".fkr")));
    }

    @Test
    void alsoWhenGarbageRisesUnderAPieceOrAHoldIsBlind() {
        for (Setup setup : List.of(Play.setup("survival"), Play.setup("custom", "previews", "0", "hold", "on"))) {
            Recorder game = new Recorder(Keeper.NONE.sign(), setup.opening(1));
            Step.parseAll("2000ms " + "hold 3000ms drop ".repeat(4)).forEach(step -> step.playIn(game));

            assertWhole(game.closed());
            assertThat(Turn.allIn(game.closed()).stream().map(new Coach(setup)::judge))
                    .hasSize(4);
        }
    }

    @Test
    void alsoWhenZenEmptiesItsWell() {
        for (int seed = 1; seed <= 10; seed++) {
            Recorder game = new Recorder(Keeper.NONE.sign(), Play.setup("zen").opening(seed));
            Step.parseAll("next hold cw drop hold left drop ".repeat(40)).forEach(step -> step.playIn(game));

            assertWhole(game.closed());
        }
    }

    private static void assertWhole(Replay replay) {
        assertThat(Turn.allIn(replay))
                .hasSize(replay.summary().pieces())
                .allSatisfy(turn -> assertThat(
                                turn.seen().well().with(turn.lock().piece()).cells())
                        .isEqualTo(turn.lock().filled().cells()));
    }
}
