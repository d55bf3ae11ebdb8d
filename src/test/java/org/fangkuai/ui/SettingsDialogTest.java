package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.PadButton;
import org.fangkuai.settings.HandlingSettings;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.settings.Theme;
import org.junit.jupiter.api.Test;

class SettingsDialogTest extends WindowTestBase {
    private static final KeyMap KEYS = new KeyMap(Device.KEYBOARD, KeyMap.Scope.GENERAL);

    @Test
    void aTimeIsAcceptedInFramesAndShownInBothUnits() {
        open("classic");
        click("#settings");
        enter("#das .frames", "6");

        assertThat(find("#das .millis", TextField.class).getText()).isEqualTo("100");
        assertThat(saved.get(HandlingSettings.DAS)).isEqualTo(100);

        enter("#das .millis", "soon");
        assertThat(text("#message")).startsWith("\"soon\" is not a time");
        assertThat(saved.get(HandlingSettings.DAS)).isEqualTo(100);

        click("#restore");
        assertThat(find("#das .frames", TextField.class).getText()).isEqualTo("10.0");
    }

    @Test
    void theTestBoardUsesTheChosenHandling() {
        open("classic");
        click("#settings");
        enter("#arr .millis", "0");
        click("#tryOut");
        robot.press(KeyCode.LEFT);
        pass(167);

        assertThat(paintedBoard("#tryOutPane", Theme.NIGHT)).startsWith("OO........");
    }

    @Test
    void aKeyIsBoundByPressingItAndTheHintsShowIt() {
        open("classic");
        click("#settings", "#page-keyboard", "#keyboard-drop .chip", "#keyboard-drop .add");
        type(KeyCode.F10);
        assertThat(text("#message")).contains("belongs to the system");

        type(KeyCode.X);
        assertThat(text("#message")).isEqualTo("X was in use for Rotate clockwise. Now it is Hard drop instead.");
        assertThat(saved.get(KEYS.keys(Action.CW))).containsExactly("UP");

        click("Close");
        assertThat(texts("#keys")).containsSubsequence("X", "Hard drop").doesNotContain("Space");
        type(KeyCode.ENTER, KeyCode.SPACE, KeyCode.LEFT, KeyCode.X);
        pass(200);
        assertThat(paintedBoard()).last().isEqualTo("...OO.....");
    }

    @Test
    void aKeyWithoutACodeIsBoundOnlyIfItTypesSomething() {
        open("classic");
        click("#settings", "#page-keyboard", "#keyboard-drop .add");
        Node waiting = find("#keyboard-drop .add", Node.class);
        onFx(() -> waiting.fireEvent(
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.UNDEFINED, false, false, false, false)));

        assertThat(text("#message")).contains("cannot be bound");
        assertThat(saved.get(KEYS.keys(Action.DROP))).containsExactly("SPACE");

        onFx(() -> List.of(KeyEvent.KEY_RELEASED, KeyEvent.KEY_PRESSED)
                .forEach(kind ->
                        waiting.fireEvent(new KeyEvent(kind, "", "ö", KeyCode.UNDEFINED, false, false, false, false))));
        assertThat(texts("#keyboard-drop")).contains("Space", "Ö");
    }

    @Test
    void theGamepadPageSaysWhySdlIsMissingAndBindsAButton() {
        open("classic");
        click("#settings", "#page-gamepad");
        onFx(() -> pads.accept(new PadEvent.Unavailable("no libSDL3")));
        assertThat(text("#padStatus")).contains("no libSDL3");

        click("#gamepad-drop .add");
        onFx(() -> pads.accept(new PadEvent.Changed(1, PadButton.WEST, true)));
        assertThat(saved.get(new KeyMap(Device.GAMEPAD, KeyMap.Scope.GENERAL).keys(Action.DROP)))
                .containsExactly("DPAD_UP", "WEST");
    }

    private void enter(String field, String text) {
        click(field);
        onFx(find(field, TextField.class)::selectAll);
        robot.write(text).type(KeyCode.ENTER);
    }
}
