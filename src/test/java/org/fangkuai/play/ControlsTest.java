package org.fangkuai.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.engine.Outcome;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.PadButton;
import org.fangkuai.input.Source;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Family;
import org.fangkuai.testing.Desk;
import org.fangkuai.testing.Play;
import org.junit.jupiter.api.Test;

class ControlsTest {
    private static final Source PAD_LEFT = Source.gamepad(1, PadButton.DPAD_LEFT);
    private static final Source PAD_START = Source.gamepad(1, PadButton.START);

    @Test
    void theSystemsKeyRepeatIsIgnored() {
        Desk desk = Desk.playing("classic")
                .press("LEFT")
                .press("LEFT")
                .press("LEFT")
                .press("P")
                .press("P");

        assertThat(desk.column()).isEqualTo(3);
        assertThat(desk.game.status()).isEqualTo(Status.PAUSED);
    }

    @Test
    void aTapMovesOneCellEvenAcrossAStall() {
        assertThat(Desk.playing("classic")
                        .press("LEFT")
                        .stall(300)
                        .release("LEFT")
                        .run(100)
                        .column())
                .isEqualTo(3);
    }

    @Test
    void pressesWithinOneFrameAllCountInTheirOrder() {
        Desk desk = Desk.playing("classic").tap("LEFT", "DOWN", "SPACE", "RIGHT", "DOWN");

        assertThat(desk.now().well())
                .isEqualTo(Play.mode("classic").keys("left drop").now().well());
        assertThat(desk.now().piece())
                .get()
                .extracting(Placement::x, Placement::y)
                .containsExactly(5, 17);
    }

    @Test
    void aKeyboardAndAPadThatHoldTheSameButtonAreIndependent() {
        Desk desk = Desk.playing("classic").press("LEFT").press(PAD_LEFT).release("LEFT");

        assertThat(desk.column()).isEqualTo(2);
        assertThat(desk.now().pressed()).containsExactly(Button.LEFT);
        assertThat(desk.release(PAD_LEFT).now().pressed()).isEmpty();
    }

    @Test
    void anInterruptionPausesAndLeavesNoKeyStuck() {
        Desk desk = Desk.playing("classic").press("LEFT").press("DOWN");

        desk.controls.interrupt(source -> true, desk.nanos);

        assertThat(desk.game.status()).isEqualTo(Status.PAUSED);
        assertThat(desk.tap("P").run(1500).now().piece())
                .get()
                .extracting(Placement::x, Placement::y)
                .containsExactly(3, 17);
    }

    @Test
    void outsideTimedModesRestartMustBeHeldForHalfASecond() {
        Desk desk = Desk.playing("classic").tap("SPACE");

        assertThat(desk.press("R").run(499).release("R").run(100).now().tally().pieces())
                .isEqualTo(1);
        assertThat(desk.press("R").run(500).now().tally().pieces()).isZero();
        assertThat(desk.tap("SPACE").run(1000).now().tally().pieces())
                .as("still held")
                .isEqualTo(1);
    }

    @Test
    void inATimedModeRestartIsInstantAndBeginsAfresh() {
        Desk desk = Desk.playing("sprint")
                .run(2000)
                .tap("C", "SPACE")
                .press("LEFT")
                .run(300)
                .tap("R");

        assertThat(desk.now().supply())
                .isEqualTo(
                        Play.setup("sprint").opening(2).startAlone().snapshot().supply());
        assertThat(desk.now().well()).isEqualTo(Well.EMPTY);
        assertThat(desk.game.frame().statistics().spawned()).isEmpty();
    }

    @Test
    void aKeyHeldThroughARestartChargesAfresh() {
        Desk desk = Desk.playing("classic").press("LEFT").press("R").run(500);

        assertThat(desk.run(166).column()).isEqualTo(3);
        assertThat(desk.run(1).column()).isEqualTo(2);
    }

    @Test
    void hammeredKeysDoNotDismissTheResult() {
        Desk desk = Desk.playing("classic").lose();

        assertThat(desk.run(300).tap("SPACE", "ENTER", "R", "ESCAPE", "UP").game.status())
                .isEqualTo(Status.OVER);
        assertThat(desk.run(2000).tap("SPACE").game.status()).isEqualTo(Status.OVER);
        assertThat(desk.tap("ENTER").game.status()).isEqualTo(Status.PLAYING);
    }

    @Test
    void inRetroASecondEscapeEndsTheGame() {
        assertThat(Desk.playing("retro").tap("ESCAPE", "ESCAPE").now().outcome())
                .isEqualTo(Outcome.ENDED);
        assertThat(Desk.playing("classic").tap("ESCAPE", "ESCAPE").game.status())
                .isEqualTo(Status.RESUMING);
    }

    @Test
    void aFirstEscapeNeverEndsARetroGame() {
        assertThat(Desk.playing("retro").tap("P", "ESCAPE").game.status()).isEqualTo(Status.RESUMING);
        assertThat(Desk.playing("retro").tap("ESCAPE", "ENTER", "ESCAPE").game.status())
                .isEqualTo(Status.PAUSED);
    }

    @Test
    void aPadsStartButtonStartsPausesAndResumes() {
        Desk desk = new Desk("classic");

        assertThat(Stream.generate(() ->
                                desk.press(PAD_START).release(PAD_START).game.status())
                        .limit(3))
                .containsExactly(Status.PLAYING, Status.PAUSED, Status.RESUMING);
    }

    @Test
    void everyActionOfTheDefaultGameHasAKeyThatIsNoLetter() {
        assertThat(Action.ALL)
                .filteredOn(action -> action.appliesUnder(Family.CLASSIC.usualRules())
                        && !Device.KEYBOARD.usualKeys(action).isEmpty())
                .isNotEmpty()
                .allMatch(action -> Device.KEYBOARD.usualKeys(action).stream().anyMatch(key -> key.length() > 1));
    }
}
