package org.fangkuai.session.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.stream.LongStream;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.Test;

class PaceTest {
    @Test
    void aPieceThatSpansTwoPartsCountsInBoth() {
        assertThat(pace(500, 1000, 3000, 4000).rates(4 * Time.SECOND, 4)).containsExactly(2.0, 0.5, 0.5, 1.0);
    }

    @Test
    void aShorterGameHasFewerParts() {
        assertThat(pace(500, 1000, 1500).rates(4 * Time.SECOND, 4)).containsExactly(2.0, 2.0);
        assertThat(pace().rates(Time.SECOND, 4)).isEmpty();
        assertThat(pace(0, 0).rates(0, 4)).isEmpty();
    }

    @Test
    void aTraceHasEveryLockAndEveryLine() {
        Replay game = Games.played("sprint", 1, "rows", "20");
        GameTrace trace = GameTrace.of(game);

        assertThat(trace.ownPace().locks()).hasSize(game.summary().pieces());
        assertThat(trace.ownPace().length()).isEqualTo(game.summary().elapsed());
        assertThat(trace.clears().stream().mapToInt(GameTrace.Clears::lines).sum())
                .isEqualTo(game.summary().lines());
    }

    @Test
    void aMoveThatWasTakenBackIsNotInTheTrace() {
        Recorder game = new Recorder(Games.info(1, ""), GameDriver.setup("zen").gameStart(1));
        Step.parseAll("500ms drop 500ms drop").forEach(step -> step.playIn(game));
        game.apply(game.time(), new PlayerInput.Undo());

        assertThat(GameTrace.of(game.finalReplay()).ownPace().locks()).hasSize(1);
    }

    @Test
    void anInterruptedThreadStopsTracing() {
        Replay game = Games.dropped(1, "", 3);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> GameTrace.of(game)).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    private static Pace pace(long... millis) {
        return new Pace(LongStream.of(millis).map(Time::millis).boxed().toList());
    }
}
