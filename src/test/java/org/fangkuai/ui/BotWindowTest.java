package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;

class BotWindowTest extends WindowTestBase {
    @Test
    void theHintKeyDrawsAPlacementAndUnranksTheGame() {
        saved = saved.with(LookSettings.GHOST, false);
        play("classic");
        assertThat(paintedBoard()).last().isEqualTo("..........");

        type(KeyCode.H);
        assertThat(paintedBoard()).last().asString().matches("\\.*[A-Z]{2}\\.*");
        click("#end");
        assertThat(texts("#result")).contains("Not ranked: you asked for a hint.");
    }

    @Test
    void theBotCanBeWatchedAtAChosenSpeedAndStoresNothing() {
        open("classic");
        type(KeyCode.F7, KeyCode.UP, KeyCode.UP, KeyCode.UP);
        pass(1000);

        assertThat(Integer.parseInt(text("#lines"))).isGreaterThan(3);
        type(KeyCode.ESCAPE);
        settle();
        assertThat(dataFolder.resolve("replays")).doesNotExist();
    }

    @Test
    void twoPlayersShareAKeyboard() {
        saved = saved.with(GameSettings.changesForSetup(
                GameDriver.setup("versus", "opponent", "person", "firstTo", "1"), Difficulty.EASY));
        open("versus");
        assertThat(texts(".match-keys")).containsSubsequence("A", "D", "Move", "Player 2", ".", "Rotate CW");

        type(KeyCode.ENTER);
        pass(2000);
        type(KeyCode.A, KeyCode.W);
        while (!shows("#result")) {
            type(KeyCode.UP);
        }
        assertThat(texts("#result")).contains("Player 1 wins!", "1 : 0");

        click("#watch");
        assertThat(robot.lookup("#boardCanvas").match(WindowTestBase::isShown).queryAll())
                .hasSize(2);
    }
}
