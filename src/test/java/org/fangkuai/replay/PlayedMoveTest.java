package org.fangkuai.replay;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.fangkuai.coach.Coach;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlayedMoveTest {
    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "nes", "sprint", "versus", "scenario"})
    void eachMoveHasTheBoardItWasPlayedOn(String sample) throws IOException {
        assertMovesMatchTheirBoards(
                ReplayFiles.read(Path.of("src/test/resources/samples/replay-1-" + sample + ".fkr")));
    }

    @Test
    void eachMoveHasItsBoardWhenGarbageRisesOrHoldBringsAnUnseenPiece() {
        for (GameSetup setup :
                List.of(GameDriver.setup("survival"), GameDriver.setup("custom", "previews", "0", "hold", "on"))) {
            Recorder game = new Recorder(ReplaySink.NONE.newInfo(), setup.gameStart(1));
            Step.parseAll("2000ms " + "hold 3000ms drop ".repeat(4)).forEach(step -> step.playIn(game));

            assertMovesMatchTheirBoards(game.finalReplay());
            assertThat(game.finalReplay().moves().stream().map(new Coach(setup)::judge))
                    .hasSize(4);
        }
    }

    @Test
    void eachMoveHasItsBoardWhenZenEmptiesTheBoard() {
        for (int seed = 1; seed <= 10; seed++) {
            Recorder game = new Recorder(
                    ReplaySink.NONE.newInfo(), GameDriver.setup("zen").gameStart(seed));
            Step.parseAll("next hold cw drop hold left drop ".repeat(40)).forEach(step -> step.playIn(game));

            assertMovesMatchTheirBoards(game.finalReplay());
        }
    }

    private static void assertMovesMatchTheirBoards(Replay replay) {
        assertThat(replay.moves())
                .hasSize(replay.summary().pieces())
                .allSatisfy(playedMove -> assertThat(playedMove
                                .position()
                                .board()
                                .with(playedMove.lock().piece())
                                .cells())
                        .isEqualTo(playedMove.lock().filled().cells()));
    }
}
