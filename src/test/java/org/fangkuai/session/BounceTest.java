package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import org.fangkuai.testing.SessionDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BounceTest {
    private final SessionDriver driver = SessionDriver.playing("classic").run(100);

    @ParameterizedTest
    @CsvSource({"3, 4, 1", "10, 10, 1", "80, 5, 1", "80, 20, 1", "80, 21, 2", "5, 25, 2"})
    void aKeyThatClosesAgainWithin20MsDropsOnePiece(int down, int up, int pieces) {
        driver.press("SPACE").run(down).release("SPACE").run(up);
        driver.press("SPACE").run(60).release("SPACE");

        assertThat(driver.now().counters().pieces()).isEqualTo(pieces);
    }

    @ParameterizedTest
    @CsvSource({"90, 1, 1", "4, 60, 1", "300, 1, 2"})
    void aBounceThatWaitsBehindASlowFrameDropsOnePiece(int beforeRelease, int afterRelease, int pieces) {
        driver.press("SPACE").stall(beforeRelease).release("SPACE");
        driver.stall(afterRelease).press("SPACE");

        assertThat(driver.now().counters().pieces()).isEqualTo(pieces);
    }

    @Test
    void aBounceIsNotRecorded() {
        SessionDriver clean = SessionDriver.playing("classic").run(100);
        clean.press("SPACE").run(60).release("SPACE").run(30).game.end(clean.nanos);

        driver.press("SPACE").run(4).release("SPACE").run(4).press("SPACE").run(52);
        driver.release("SPACE").run(5).press("SPACE").run(5).release("SPACE").run(20);
        driver.game.end(driver.nanos);

        assertThat(driver.kept).hasSize(1).isEqualTo(clean.kept);
    }

    @Test
    void theKeyRepeatThatFollowsABounceIsIgnoredToo() {
        driver.press("SPACE").run(40).release("SPACE").run(5).press("SPACE");

        assertThat(driver.run(500).press("SPACE").now().counters().pieces()).isOne();
    }

    @Test
    void aKeyThatBouncesAndIsThenHeldMovesOnceAndAutoShiftsOnTime() {
        driver.press("LEFT").run(3).release("LEFT").run(3).press("LEFT");

        assertThat(driver.run(160).column()).isEqualTo(3);
        assertThat(driver.run(1).column()).isEqualTo(2);
    }

    @Test
    void aVeryShortTapIsStillReleased() {
        driver.press("LEFT").run(3).release("LEFT").run(400);

        assertThat(driver.column()).isEqualTo(3);
        assertThat(driver.now().pressed()).isEmpty();
    }

    @Test
    void thirtyTapsPerSecondAllMove() {
        for (int tap = 0; tap < 3; tap++) {
            driver.press("LEFT").run(17).release("LEFT").run(16);
        }

        assertThat(driver.column()).isEqualTo(1);
    }

    @Test
    void twoTapsThatArriveTogetherAfterAStallBothCount() {
        driver.stall(300).press("LEFT").stall(1).release("LEFT").stall(1).press("LEFT");

        assertThat(driver.column()).isEqualTo(2);
    }

    @Test
    void aBouncingPauseKeyDoesNotResume() {
        driver.press("P").stall(70).release("P").stall(5).press("P");

        assertThat(driver.game.status()).isEqualTo(Status.PAUSED);
    }
}
