package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import javafx.scene.input.KeyCode;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.testfx.robot.Motion;

class LanguageTest extends WindowTestBase {
    @Test
    void aChineseSystemGetsChinese() {
        locale = Locale.CHINA;
        open("classic");

        assertThat(text("#start")).isEqualTo("开始");
        assertThat(texts("#difficultyBox")).contains("难度");
        assertThat(texts("#levelCard")).contains("等级");
        assertThat(stage.getTitle()).contains("Fangkuai");
    }

    @Test
    void theMenuSwitchesAtOnceAndTheGameGoesOn() {
        play("classic");
        type("drop");
        click("#settingsMenu", "#languageMenu");
        robot.clickOn("#chinese", Motion.HORIZONTAL_FIRST);

        assertThat(text("#end")).isEqualTo("结束");
        assertThat(saved.get(GameSettings.LANGUAGE)).contains(Language.ZH);
        type(KeyCode.P);
        assertThat(paintedBoard()).last().isEqualTo("....OO....");
    }

    @Test
    void withoutAFontItStaysEnglishAndSaysWhatToInstall() {
        locale = Locale.CHINA;
        hasChineseFont = false;
        open("classic");

        assertThat(text("#start")).isEqualTo("Start");
        assertThat(text("#notice")).contains("fonts-noto-cjk");
        click("#dismiss");
        assertThat(shows("#notice")).isFalse();
    }
}
