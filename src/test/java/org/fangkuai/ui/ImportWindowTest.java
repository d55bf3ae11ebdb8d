package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.testing.JstrisGame;
import org.fangkuai.testing.TetrioFiles;
import org.junit.jupiter.api.Test;

class ImportWindowTest extends WindowTestBase {
    @Test
    void aLostRoundIsWatchedPlayedOnAndReviewedByKeyboard() throws IOException {
        pickedFiles.add(Files.writeString(dataFolder.resolve("last night.ttrm"), TetrioFiles.match()));
        open("classic");
        click("#gameMenu", "#openItem");
        assertThat(texts("#score")).containsExactly("Ann", "2", "–", "1", "Bob");

        type(KeyCode.SPACE, KeyCode.ENTER);
        pass(2500);
        assertThat(saved.get(GameSettings.TETRIO_NAME)).isEqualTo("Ann");
        assertThat(text("#about")).startsWith("TETR.IO · Versus · Ann");
        assertThat(text("#round")).isEqualTo("Round 2");
        assertThat(texts("#match")).containsSubsequence("Ann", "0.80", "Bob", "0.80");
        assertThat(paintedBoard()).anyMatch(row -> row.contains("OO"));

        chord(KeyCode.ENTER);
        assertThat(find("#queue", TextField.class).getText()).startsWith("TZJLSJSLITOZ");
        assertThat(texts("#rules")).contains("TETR.IO");

        type(KeyCode.ESCAPE, KeyCode.F9);
        assertThat(text("#game")).isEqualTo("Ann");
        type(KeyCode.S);
        assertThat(text("#game")).isEqualTo("Bob");
        type(KeyCode.ENTER);
        assertThat(stage.getTitle()).endsWith("Learn");

        type(KeyCode.ESCAPE, KeyCode.ESCAPE, KeyCode.ESCAPE);
        assertThat(stage.getTitle()).endsWith("Match");
        assertThat(shows("#question")).isFalse();
    }

    @Test
    void aCodeIsPastedEvenInAnalyseAndThenListedInRecords() {
        open("classic");
        onFx(() -> Clipboard.getSystemClipboard()
                .setContent(Map.of(DataFormat.PLAIN_TEXT, JstrisGame.cheese().code())));
        type(KeyCode.F12);

        chord(KeyCode.V);
        assertThat(text("#about")).startsWith("Jstris · Dig 10L");

        type(KeyCode.F6);
        settle();
        click("All games");
        assertThat(texts("#games")).containsOnlyOnce("Jstris · Dig 10L");
    }

    private void chord(KeyCode key) {
        robot.press(KeyCode.SHORTCUT, key).release(key, KeyCode.SHORTCUT);
    }
}
