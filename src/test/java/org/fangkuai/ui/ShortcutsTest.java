package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.device.WindowsInputMethod;
import org.fangkuai.input.Action;
import org.fangkuai.input.Shortcut;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.ShortcutMap;
import org.fangkuai.ui.input.InputMethodSwitch;
import org.junit.jupiter.api.Test;

class ShortcutsTest extends WindowTestBase {
    @Test
    void undoAndATextFieldsShortcutsWorkUnderARussianLayout() {
        openAnalysis();
        type("drop");
        assertThat(isEnabled("#undo")).isTrue();

        pressWithCtrl("я");
        assertThat(isEnabled("#undo")).isFalse();

        click("#queue");
        TextField queue = find("#queue", TextField.class);
        onFx(queue::deselect);
        pressWithCtrl("ф");
        assertThat(queue.getSelectedText()).isNotEmpty().isEqualTo(queue.getText());
    }

    @Test
    void ifCtrlRotatesThenCtrlZPlaysAndBackspaceUndoes() {
        saved = saved.with(KeyMap.GENERAL.bind(saved, Action.CW, "CONTROL"));
        openAnalysis();
        type("drop");

        robot.push(KeyCode.CONTROL, KeyCode.Z);
        assertThat(isEnabled("#redo")).isFalse();
        assertThat(text("#undo")).isEqualTo("Undo (Backspace)");

        type(KeyCode.BACK_SPACE);
        assertThat(isEnabled("#redo")).isTrue();
    }

    @Test
    void aReviewFollowsTheKeysThatThePlayerHasBound() {
        saved = saved.with(ShortcutMap.keys(Shortcut.NEXT_MOVE), List.of("SHIFT+J"));
        play("classic");
        typeAtOnce("drop drop drop");
        click("#end", "#review");
        settle();

        type(KeyCode.HOME, KeyCode.RIGHT, KeyCode.J);
        assertThat(text("#moveTitle")).isEqualTo("MOVE 1");

        robot.push(KeyCode.SHIFT, KeyCode.J);
        assertThat(text("#moveTitle")).isEqualTo("MOVE 2");
        assertThat(text("#nextMove")).isEqualTo("Next move (Shift+J)");
    }

    @Test
    void theInputMethodIsOnOnlyWhileTextIsTyped() {
        openAnalysis();
        AtomicReference<Boolean> enabled = new AtomicReference<>();
        InputMethodSwitch inputMethod = fromFx(() -> new InputMethodSwitch(enabled::set));
        try {
            assertThat(enabled).hasValue(false);
            click("#queue");
            assertThat(enabled).hasValue(true);
            type(KeyCode.ESCAPE);
            assertThat(enabled).hasValue(false);
        } finally {
            onFx(inputMethod::close);
        }
        assertThat(WindowsInputMethod.load("Linux")).isEmpty();
    }

    private void openAnalysis() {
        open("classic");
        type(KeyCode.F12);
    }

    private void pressWithCtrl(String text) {
        onFx(() -> stage.getScene()
                .getFocusOwner()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", text, KeyCode.UNDEFINED, false, true, false, false)));
    }
}
