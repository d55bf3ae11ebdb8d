package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.input.KeyCode;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Stacker;
import org.junit.jupiter.api.Test;

class ChoosingTest extends WindowTestBase {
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
}
