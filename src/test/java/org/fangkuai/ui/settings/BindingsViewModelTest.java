package org.fangkuai.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.fangkuai.input.Action;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Device;
import org.fangkuai.input.Shortcut;
import org.fangkuai.settings.Settings;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsViewModelTest extends ViewModelTestBase {
    private final BindingsViewModel model = new BindingsViewModel(settings, Device.KEYBOARD);

    @Test
    void aKeyThatIsInUseMovesToTheNewAction() {
        model.await(Action.HOLD);
        model.offerKey(Chord.parse("SPACE"));

        assertThat(model.keysOf(Action.HOLD).getValue()).contains("SPACE");
        assertThat(model.keysOf(Action.DROP).getValue()).doesNotContain("SPACE");
        assertThat(english(model.message())).startsWith("Space was in use for");
    }

    @ParameterizedTest
    @CsvSource({
        "CTRL+CONTROL, CONTROL, cannot tell the left Ctrl from the right",
        "SHIFT+SHIFT, SHIFT, cannot tell the left Shift from the right",
        "NUMPAD3, NUMPAD3, cannot tell Num 3 from Page Down",
        "END, END, cannot tell Num 1 from End"
    })
    void aKeyThatCannotBeToldFromAnotherIsBoundWithAWordAboutIt(String pressed, String key, String message) {
        model.await(Action.CCW);
        model.offerKey(Chord.parse(pressed));

        assertThat(model.keysOf(Action.CCW).getValue()).contains(key);
        assertThat(english(model.message())).contains(message);
    }

    @Test
    void aShortcutWaitsForTheWholeChordAndTakesItOnlyFromItsOwnScreen() {
        model.await(Shortcut.FIRST_MOVE);
        model.offerKey(Chord.parse("CTRL+CONTROL"));
        model.offerKey(Chord.parse("CTRL+RIGHT"));

        assertThat(model.keysOf(Shortcut.FIRST_MOVE).getValue()).containsExactly("HOME", "CTRL+LEFT", "CTRL+RIGHT");
        assertThat(model.keysOf(Shortcut.LAST_MOVE).getValue()).containsExactly("END");
        assertThat(model.keysOf(Shortcut.TO_END).getValue()).contains("CTRL+RIGHT");
        assertThat(english(model.message())).contains("was in use for Last move");
    }

    @Test
    void undoCannotTakeAKeyThatPlays() {
        model.await(Shortcut.UNDO);
        model.offerKey(Chord.parse("Z"));

        assertThat(english(model.message())).contains("Z is in use for Rotate counter-clockwise");
        assertThat(settings.current().get()).isEqualTo(Settings.DEFAULT);
    }

    @Test
    void everyShortcutHasANameInBothLanguages() {
        for (Language language : Language.values()) {
            assertThat(Shortcut.ALL.stream()
                            .flatMap(each ->
                                    Stream.of(each.label(), each.screen().label())))
                    .allMatch(label -> language.bundle().containsKey(label.key()));
        }
    }

    @Test
    void aRefusedKeyLeavesTheActionWaitingAndEscCancels() {
        model.await(Action.HOLD);
        model.offerKey(Chord.parse("ALT"));
        assertThat(model.waiting().getValue()).contains(Action.HOLD);

        model.offerKey(Chord.parse("ESCAPE"));
        assertThat(model.waiting().getValue()).isEmpty();
        assertThat(settings.current().get()).isEqualTo(Settings.DEFAULT);
    }
}
