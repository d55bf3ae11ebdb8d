package org.fangkuai.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayFormat;
import org.fangkuai.rules.Time;
import org.fangkuai.storage.Ending;
import org.fangkuai.storage.PastGame;
import org.fangkuai.testing.Desk;
import org.fangkuai.testing.Stacker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveGameTest {
    @Property(seed = "1", tries = 30)
    void aPauseAtAnyInstantChangesNothing(@ForAll("modes") String mode, @ForAll @IntRange(max = 1500) int pauseAt) {
        Desk straight = afterAClear(mode).run(1500);

        Desk paused = afterAClear(mode)
                .run(pauseAt)
                .tap("P")
                .run(300)
                .stall(60_000)
                .tap("P")
                .run(1000)
                .run(1500 - pauseAt);

        assertThat(paused.now()).isEqualTo(straight.now());
    }

    @Provide
    Arbitrary<String> modes() {
        return Arbitraries.of("classic", "retro", "marathon");
    }

    @Test
    void resumingShowsTheWellForASecondBeforeTimeGoesOn() {
        Desk desk = Desk.playing("classic").run(100).tap("P", "P").run(999).tap("SPACE");

        assertThat(desk.game.status()).isEqualTo(Status.RESUMING);
        assertThat(desk.now().tally().pieces()).isZero();
        assertThat(desk.run(51).now().time()).isEqualTo(Time.millis(150));
    }

    @Test
    void aLongStallPausesAndNoLostTimeIsPlayed() {
        Desk desk = Desk.playing("classic").run(100).stall(2000).run(1);

        assertThat(desk.game.status()).isEqualTo(Status.PAUSED);
        assertThat(desk.now().time()).isEqualTo(Time.millis(100));
    }

    @Test
    void aPulseStampedBeforeTheLastKeyDoesNotTurnTimeBack() {
        Desk desk = Desk.playing("classic").stall(30).tap("LEFT");

        desk.controls.pulse(desk.nanos - 10_000_000);

        assertThat(desk.run(1).now().time()).isEqualTo(Time.millis(31));
    }

    @Test
    void sleepThatTheMonotonicClockMissedBecomesAGap() {
        AtomicLong wall = new AtomicLong(5_000);
        SleepWatch watch = new SleepWatch(wall::get, 0);

        wall.addAndGet(10);
        assertThat(watch.withSleep(10_000_000)).isEqualTo(10_000_000);
        wall.addAndGet(60_010);
        assertThat(watch.withSleep(20_000_000)).isEqualTo(60_020_000_000L);
    }

    @Test
    void endKeepsTheScoreAsTheBestToBeat() {
        Desk desk = afterAClear("classic");
        desk.game.end(desk.nanos);

        assertThat(desk.now().tally().rows()).isEqualTo(2);
        assertThat(desk.frame().result().value()).hasValue(30);
        assertThat(desk.frame().result().earlierBest()).isEmpty();
        assertThat(desk.run(1000).tap("ENTER").lose().game.frame().result().earlierBest())
                .hasValue(30);
    }

    @Test
    void aSprintThatIsGivenUpHasNoResult() {
        Desk desk = Desk.playing("sprint").run(2500);
        desk.game.end(desk.nanos);

        assertThat(desk.game.frame().best()).isEmpty();
    }

    @Test
    void pulsesAreNeededOnlyWhileSomethingMoves() {
        assertThat(Stream.of(
                                new Desk("classic"),
                                Desk.playing("classic"),
                                Desk.playing("classic").tap("P"),
                                Desk.playing("classic").lose().run(3000))
                        .map(desk -> desk.controls.needsPulses()))
                .containsExactly(false, true, false, false);
    }

    @Test
    void aGameIsHandedOnEveryTwoSecondsAndAtAPause() {
        Desk desk = Desk.playing("classic").run(4500).tap("P");

        assertThat(desk.kept.stream().map(replay -> Time.toMillis(replay.length())))
                .containsExactly(2000L, 4000L, 4500L);
    }

    @Test
    void aRestartedGameIsKeptAsAbandonedAndIsNoBest() {
        Desk desk = afterAClear("classic").press("R").run(500);

        assertThat(PastGame.of(desk.kept.get(0), ""))
                .extracting(PastGame::ending, PastGame::result)
                .containsExactly(Ending.ABANDONED, OptionalLong.empty());
        assertThat(desk.frame().best()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "nes", "survival"})
    void aResumedGameGoesOnAsIfItHadOnlyBeenPaused(String mode) {
        Desk first = Desk.playing(mode)
                .run(2100)
                .tap("LEFT", "SPACE")
                .press("DOWN")
                .run(1234)
                .release("DOWN")
                .tap("P");
        Replay stored = ReplayFormat.salvage(ReplayFormat.write(first.kept.get(first.kept.size() - 1)))
                .replay();
        Desk second = new Desk("zen");
        second.game.load(Recorder.continuing(stored), second.nanos);

        assertThat(second.game.status()).isEqualTo(Status.PAUSED);
        assertThat(second.tap("P").run(9000).frame())
                .extracting(Frame::game, Frame::statistics)
                .containsExactly(first.tap("P").run(9000).now(), first.frame().statistics());
    }

    /** The first rows have just been cleared, so under Classic and Retro the clear delay is running. */
    private static Desk afterAClear(String mode) {
        Desk desk = Desk.playing(mode);
        while (desk.now().tally().rows() == 0) {
            desk.play(Stacker.bestKeys(desk.now()));
        }
        return desk;
    }
}
