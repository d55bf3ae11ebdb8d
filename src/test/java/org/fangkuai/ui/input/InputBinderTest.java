package org.fangkuai.ui.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.rules.Button;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.game.GameViewModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The events are those that JavaFX 21 reports under X11 with each layout. */
class InputBinderTest extends ViewModelTestBase {
    private GameViewModel game;
    private InputBinder input;

    @ParameterizedTest
    @CsvSource({"я, CCW", "Я, CCW", "ч, CW", "с, HOLD", "ф, HALF", "з, PAUSE", "ζ, CCW", "ψ, HOLD"})
    void aRussianOrGreekLetterIsTheLatinKeyInItsPlace(String text, Action action) {
        play("zen");

        assertThat(input.actionOf(event(KeyCode.UNDEFINED, text, false))).contains(action);
    }

    @ParameterizedTest
    @CsvSource({"Ö, ö, Ö", "Ù, ù, %", "ß, ß, ?", "É, é, 2"})
    void aKeyWithoutACodePlaysAndIsReleasedWhateverShiftMakesOfIt(String name, String plain, String shifted) {
        bind(Action.LEFT, name);
        play("zen");

        press(KeyCode.UNDEFINED, plain, false);
        assertThat(now().pressed()).containsExactly(Button.LEFT);

        release(KeyCode.UNDEFINED, shifted);
        assertThat(now().pressed()).isEmpty();
    }

    @Test
    void twoKeysWithoutACodeAreIndependent() {
        bind(Action.LEFT, "Ö");
        bind(Action.DOWN, "Ä");
        play("zen");

        press(KeyCode.UNDEFINED, "ö", false);
        press(KeyCode.UNDEFINED, "ä", false);
        release(KeyCode.UNDEFINED, "ä");

        assertThat(now().pressed()).containsExactly(Button.LEFT);
    }

    @Test
    void theSecondShiftActsWhileTheFirstIsDownAndOneReleaseFreesBoth() {
        bind(Action.DROP, "SHIFT");
        play("zen");

        press(KeyCode.SHIFT, "", false);
        pass(100);
        press(KeyCode.SHIFT, "", false);
        assertThat(now().counters().pieces()).isEqualTo(2);

        release(KeyCode.SHIFT, "");
        assertThat(now().pressed()).isEmpty();
    }

    @Test
    void ctrlMakesAChordUntilItIsBound() {
        play("zen");
        press(KeyCode.LEFT, "", true);
        assertThat(now().pressed()).isEmpty();

        bind(Action.CCW, "CONTROL");
        press(KeyCode.CONTROL, "", true);
        press(KeyCode.LEFT, "", true);
        assertThat(now().pressed()).containsExactlyInAnyOrder(Button.CCW, Button.LEFT);
    }

    @Test
    void withoutNumLockTheNumberPadPlaysUnlessItsOtherNameIsBound() {
        play("zen");
        assertThat(input.actionOf(event(KeyCode.END, "", false))).contains(Action.CCW);
        assertThat(input.actionOf(event(KeyCode.INSERT, "", false))).contains(Action.HOLD);
        assertThat(input.actionOf(event(KeyCode.DOWN, "", false))).contains(Action.DOWN);

        bind(Action.MUTE, "END");
        bind(Action.EXIT, "NUMPAD7");
        assertThat(input.actionOf(event(KeyCode.END, "", false))).contains(Action.MUTE);
        assertThat(input.actionOf(event(KeyCode.HOME, "", false))).isEmpty();
    }

    @Test
    void onAzertyPlayer2RotatesWithTheKeyThatBearsTheFullStop() {
        PhysicalKey semicolon = PhysicalKey.keyboard("SEMICOLON");
        play("versus", "opponent", "person");
        assertThat(game.actionOf(semicolon)).contains(Action.CW);
        pass(2000);
        press(KeyCode.SEMICOLON, ";", false);
        assertThat(now().pressed()).as("player 1").isEmpty();

        act(() -> settings.set(
                new KeyMap(semicolon.device(), KeyMap.Scope.LEFT).keys(Action.HOLD), List.of("SEMICOLON")));
        assertThat(game.actionOf(semicolon)).contains(Action.HOLD);
    }

    private void play(String mode, String... options) {
        game = game(new SimpleObjectProperty<>(GameDriver.setup(mode, options)), command -> {});
        input = new InputBinder(game);
        act(game::start);
    }

    private void bind(Action action, String key) {
        act(() -> settings.change(KeyMap.GENERAL.bind(settings.current().get(), action, key)));
    }

    private void press(KeyCode code, String text, boolean ctrl) {
        act(() -> input.pressed(event(code, text, ctrl)));
    }

    private void release(KeyCode code, String text) {
        act(() -> input.released(new KeyEvent(KeyEvent.KEY_RELEASED, "", text, code, false, false, false, false)));
    }

    private Snapshot now() {
        return game.state().viewProperty().get().game();
    }

    private static KeyEvent event(KeyCode code, String text, boolean ctrl) {
        return new KeyEvent(KeyEvent.KEY_PRESSED, "", text, code, false, ctrl, false, false);
    }
}
