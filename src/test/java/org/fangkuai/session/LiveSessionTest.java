package org.fangkuai.session;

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
import org.fangkuai.history.Ending;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.SessionDriver;
import org.fangkuai.testing.Stacker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveSessionTest {
    @Property(seed = "1", tries = 30)
    void aPauseAtAnyInstantChangesNothing(@ForAll("modes") String mode, @ForAll @IntRange(max = 1500) int pauseAt) {
        SessionDriver unpaused = afterAClear(mode).run(1500);

        SessionDriver paused = afterAClear(mode)
                .run(pauseAt)
                .tap("P")
                .run(300)
                .stall(60_000)
                .tap("P")
                .run(1000)
                .run(1500 - pauseAt);

        assertThat(paused.now()).isEqualTo(unpaused.now());
    }

    @Provide
    Arbitrary<String> modes() {
        return Arbitraries.of("classic", "retro", "marathon");
    }

    @Test
    void resumingShowsTheBoardForASecondBeforeTheClockRestarts() {
        SessionDriver driver =
                SessionDriver.playing("classic").run(100).tap("P", "P").run(999).tap("SPACE");

        assertThat(driver.game.status()).isEqualTo(Status.RESUMING);
        assertThat(driver.now().counters().pieces()).isZero();
        assertThat(driver.run(51).now().time()).isEqualTo(Time.millis(150));
    }

    @Test
    void aLongStallPausesAndNoLostTimeIsPlayed() {
        SessionDriver driver =
                SessionDriver.playing("classic").run(100).stall(2000).run(1);

        assertThat(driver.game.status()).isEqualTo(Status.PAUSED);
        assertThat(driver.now().time()).isEqualTo(Time.millis(100));
    }

    @Test
    void aPulseStampedBeforeTheLastKeyDoesNotTurnTimeBack() {
        SessionDriver driver = SessionDriver.playing("classic").stall(30).tap("LEFT");

        driver.controls.pulse(driver.nanos - 10_000_000);

        assertThat(driver.run(1).now().time()).isEqualTo(Time.millis(31));
    }

    @Test
    void sleepThatTheMonotonicClockMissedBecomesAGap() {
        AtomicLong wall = new AtomicLong(5_000);
        SuspendDetector detector = new SuspendDetector(wall::get, 0);

        wall.addAndGet(10);
        assertThat(detector.withSleep(10_000_000)).isEqualTo(10_000_000);
        wall.addAndGet(60_010);
        assertThat(detector.withSleep(20_000_000)).isEqualTo(60_020_000_000L);
    }

    @Test
    void endKeepsTheScoreAsTheBestToBeat() {
        SessionDriver driver = afterAClear("classic");
        driver.game.end(driver.nanos);

        assertThat(driver.now().counters().lines()).isEqualTo(2);
        assertThat(driver.view().result().value()).hasValue(30);
        assertThat(driver.view().result().earlierBest()).isEmpty();
        assertThat(driver.run(1000).tap("ENTER").lose().game.view().result().earlierBest())
                .hasValue(30);
    }

    @Test
    void aSprintThatIsGivenUpHasNoResult() {
        SessionDriver driver = SessionDriver.playing("sprint").run(2500);
        driver.game.end(driver.nanos);

        assertThat(driver.game.view().best()).isEmpty();
    }

    @Test
    void pulsesAreNeededOnlyWhileSomethingMoves() {
        assertThat(Stream.of(
                                new SessionDriver("classic"),
                                SessionDriver.playing("classic"),
                                SessionDriver.playing("classic").tap("P"),
                                SessionDriver.playing("classic").lose().run(3000))
                        .map(driver -> driver.controls.isMoving()))
                .containsExactly(false, true, false, false);
    }

    @Test
    void aGameIsSavedEveryTwoSecondsAndAtAPause() {
        SessionDriver driver = SessionDriver.playing("classic").run(4500).tap("P");

        assertThat(driver.kept.stream().map(replay -> Time.toMillis(replay.length())))
                .containsExactly(2000L, 4000L, 4500L);
    }

    @Test
    void aRestartedGameIsSavedAsAbandonedAndIsNotABest() {
        SessionDriver driver = afterAClear("classic").press("R").run(500);

        assertThat(HistoryEntry.of(driver.kept.get(0), ""))
                .extracting(HistoryEntry::ending, HistoryEntry::result)
                .containsExactly(Ending.ABANDONED, OptionalLong.empty());
        assertThat(driver.view().best()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "nes", "survival"})
    void aResumedGameGoesOnAsIfItHadOnlyBeenPaused(String mode) {
        SessionDriver first = SessionDriver.playing(mode)
                .run(2100)
                .tap("LEFT", "SPACE")
                .press("DOWN")
                .run(1234)
                .release("DOWN")
                .tap("P");
        Replay stored = ReplayFormat.salvage(ReplayFormat.write(first.kept.get(first.kept.size() - 1)))
                .replay();
        SessionDriver second = new SessionDriver("zen");
        second.game.load(Recorder.resume(stored), second.nanos);

        assertThat(second.game.status()).isEqualTo(Status.PAUSED);
        assertThat(second.tap("P").run(9000).view())
                .extracting(ViewState::game, ViewState::statistics)
                .containsExactly(first.tap("P").run(9000).now(), first.view().statistics());
    }

    /**
     * Plays until the first lines have just been cleared. Under Classic and Retro, the line clear delay is then
     * running.
     */
    private static SessionDriver afterAClear(String mode) {
        SessionDriver driver = SessionDriver.playing(mode);
        while (driver.now().counters().lines() == 0) {
            driver.play(Stacker.bestKeys(driver.now()));
        }
        return driver;
    }
}
