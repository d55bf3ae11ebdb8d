package org.fangkuai.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Outcome;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.PadButton;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.SessionDriver;
import org.junit.jupiter.api.Test;

class ControlsTest {
    private static final PhysicalKey PAD_LEFT = PhysicalKey.gamepad(1, PadButton.DPAD_LEFT);
    private static final PhysicalKey PAD_START = PhysicalKey.gamepad(1, PadButton.START);

    @Test
    void theSystemsKeyRepeatIsIgnored() {
        SessionDriver driver = SessionDriver.playing("classic")
                .press("LEFT")
                .press("LEFT")
                .press("LEFT")
                .press("P")
                .press("P");

        assertThat(driver.column()).isEqualTo(3);
        assertThat(driver.game.status()).isEqualTo(Status.PAUSED);
    }

    @Test
    void aTapMovesOneCellEvenAcrossAStall() {
        assertThat(SessionDriver.playing("classic")
                        .press("LEFT")
                        .stall(300)
                        .release("LEFT")
                        .run(100)
                        .column())
                .isEqualTo(3);
    }

    @Test
    void pressesWithinOneFrameAllCountInTheirOrder() {
        SessionDriver driver = SessionDriver.playing("classic").tap("LEFT", "DOWN", "SPACE", "RIGHT", "DOWN");

        assertThat(driver.now().board())
                .isEqualTo(GameDriver.mode("classic").keys("left drop").now().board());
        assertThat(driver.now().piece())
                .get()
                .extracting(Placement::x, Placement::y)
                .containsExactly(5, 17);
    }

    @Test
    void aKeyboardAndAPadThatHoldTheSameButtonAreIndependent() {
        SessionDriver driver =
                SessionDriver.playing("classic").press("LEFT").press(PAD_LEFT).release("LEFT");

        assertThat(driver.column()).isEqualTo(2);
        assertThat(driver.now().pressed()).containsExactly(Button.LEFT);
        assertThat(driver.release(PAD_LEFT).now().pressed()).isEmpty();
    }

    @Test
    void anInterruptionPausesAndLeavesNoKeyStuck() {
        SessionDriver driver = SessionDriver.playing("classic").press("LEFT").press("DOWN");

        driver.controls.interrupt(key -> true, driver.nanos);

        assertThat(driver.game.status()).isEqualTo(Status.PAUSED);
        assertThat(driver.tap("P").run(1500).now().piece())
                .get()
                .extracting(Placement::x, Placement::y)
                .containsExactly(3, 17);
    }

    @Test
    void outsideTimedModesRestartMustBeHeldForHalfASecond() {
        SessionDriver driver = SessionDriver.playing("classic").tap("SPACE");

        assertThat(driver.press("R")
                        .run(499)
                        .release("R")
                        .run(100)
                        .now()
                        .counters()
                        .pieces())
                .isEqualTo(1);
        assertThat(driver.press("R").run(500).now().counters().pieces()).isZero();
        assertThat(driver.tap("SPACE").run(1000).now().counters().pieces())
                .as("still held")
                .isEqualTo(1);
    }

    @Test
    void inATimedModeRestartIsInstantAndResetsTheGame() {
        SessionDriver driver = SessionDriver.playing("sprint")
                .run(2000)
                .tap("C", "SPACE")
                .press("LEFT")
                .run(300)
                .tap("R");

        assertThat(driver.now().pieceQueue())
                .isEqualTo(GameDriver.setup("sprint")
                        .gameStart(2)
                        .newGame()
                        .snapshot()
                        .pieceQueue());
        assertThat(driver.now().board()).isEqualTo(Board.EMPTY);
        assertThat(driver.game.view().statistics().spawned()).isEmpty();
    }

    @Test
    void aKeyHeldThroughARestartRestartsItsDas() {
        SessionDriver driver =
                SessionDriver.playing("classic").press("LEFT").press("R").run(500);

        assertThat(driver.run(166).column()).isEqualTo(3);
        assertThat(driver.run(1).column()).isEqualTo(2);
    }

    @Test
    void hammeredKeysDoNotDismissTheResult() {
        SessionDriver driver = SessionDriver.playing("classic").lose();

        assertThat(driver.run(300)
                        .tap("SPACE", "ENTER", "R", "ESCAPE", "UP")
                        .game
                        .status())
                .isEqualTo(Status.OVER);
        assertThat(driver.run(2000).tap("SPACE").game.status()).isEqualTo(Status.OVER);
        assertThat(driver.tap("ENTER").game.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void inRetroASecondEscapeEndsTheGame() {
        assertThat(SessionDriver.playing("retro").tap("ESCAPE", "ESCAPE").now().outcome())
                .isEqualTo(Outcome.ENDED);
        assertThat(SessionDriver.playing("classic").tap("ESCAPE", "ESCAPE").game.status())
                .isEqualTo(Status.RESUMING);
    }

    @Test
    void aFirstEscapeNeverEndsARetroGame() {
        assertThat(SessionDriver.playing("retro").tap("P", "ESCAPE").game.status())
                .isEqualTo(Status.RESUMING);
        assertThat(SessionDriver.playing("retro")
                        .tap("ESCAPE", "ENTER", "ESCAPE")
                        .game
                        .status())
                .isEqualTo(Status.PAUSED);
    }

    @Test
    void aPadsStartButtonStartsPausesAndResumes() {
        SessionDriver driver = new SessionDriver("classic");

        assertThat(Stream.generate(() ->
                                driver.press(PAD_START).release(PAD_START).game.status())
                        .limit(3))
                .containsExactly(Status.PLAYING, Status.PAUSED, Status.RESUMING);
    }

    @Test
    void everyActionOfTheDefaultGameHasAKeyThatIsNotALetter() {
        assertThat(Action.ALL)
                .filteredOn(action -> action.appliesUnder(RuleSetId.CLASSIC.defaultRules())
                        && !Device.KEYBOARD.defaultKeys(action).isEmpty())
                .isNotEmpty()
                .allMatch(action -> Device.KEYBOARD.defaultKeys(action).stream().anyMatch(key -> key.length() > 1));
    }
}
