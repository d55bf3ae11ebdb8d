package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Stacker;
import org.junit.jupiter.api.Test;

class ChoosingTest extends WindowTestBase {
    @Test
    void theChooserDescribesEachModeAndRemembersTheChoice() {
        open("classic");
        click("#modes");
        assertThat(texts(".list-view")).contains("Classic", "Retro", "NES", "Score all you can in two minutes.");
        type(KeyCode.END);
        assertThat(texts(".list-view")).contains("Zen", "Custom");
        type(KeyCode.HOME);

        click("Sprint", "20");
        assertThat(saved.get(GameSettings.MODE).id()).isEqualTo("sprint");
        assertThat(text("#linesLeft")).isEqualTo("20");
        type(KeyCode.ENTER);
        assertThat(isEnabled("#modes")).isFalse();
    }

    @Test
    void aSprintCountsDownRunsByTheMillisecondAndRestartsAtATap() {
        play("sprint");
        assertThat(texts("#announcement")).containsExactly("2");

        pass(2000 + 1234);
        type("hold drop");
        assertThat(text("#stopwatch")).isEqualTo("0:01.234");
        assertThat(texts("#details")).containsSubsequence("Pieces", "1", "PPS", "0.81", "KPP", "2.00");

        type(KeyCode.R);
        assertThat(text("#stopwatch")).isEqualTo("0:00.000");
        assertThat(paintedBoard()).isEmpty();
    }

    @Test
    void aClearIsNamedUnderModernRules() {
        play("zen");
        GameDriver twin = GameDriver.mode("zen");
        while (twin.now().counters().lines() == 0) {
            String keys = Stacker.bestKeys(twin.now());
            twin.keys(keys);
            typeAtOnce(keys);
        }

        assertThat(texts(".callout"))
                .containsExactly(
                        List.of("SINGLE", "DOUBLE").get(twin.now().counters().lines() - 1));
        pass(1800);
        assertThat(shows(".callout")).isFalse();
    }

    @Test
    void theNesCountsPiecesAndHasNoGhost() {
        play("nes");

        assertThat(texts("#counts")).containsExactly("0", "0", "0", "0", "1", "0", "0");
        assertThat(texts("#details")).contains("Quad rate", "Burns", "Transition", "Drought");
        assertThat(String.join("", paintedBoard()).replaceAll("[A-Z]", "#")).matches("\\.{4}##\\.{9}##\\.+");
    }

    @Test
    void aCustomOptionAppliesAtOnceAndABadOneIsExplained() {
        open("custom");
        click("#customise");
        robot.doubleClickOn("#option-speedStep").write("0").type(KeyCode.ENTER);
        assertThat(text("#message")).contains("\"0\" is not a whole number from 1");

        robot.doubleClickOn("#option-speedStep").write("75").type(KeyCode.ENTER);
        assertThat(shows("#message")).isFalse();
        assertThat(text("#nextLevel")).isEqualTo("next at 75");
    }

    @Test
    void theListOfOpponentsGivesEachOnesPace() {
        open("versus");

        click("#option-opponent", "Skilled · 1.2 PPS, 43 APM");

        assertThat(texts("#option-opponent")).contains("Skilled");
    }
}
