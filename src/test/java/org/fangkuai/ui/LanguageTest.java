package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThat;

import java.util.List;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import javafx.scene.shape.Path;
import javafx.scene.shape.Shape;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.Text;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.text.Language;
import org.fangkuai.ui.theme.Fonts;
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
    void theEnglishWindowLoadsAFontWhenItFirstShowsChinese() {
        open("classic");
        assertThat(chinesePrepared).isFalse();
        assumeThat(Fonts.load().chineseFamily()).isPresent();

        click("#settingsMenu", "#languageMenu");
        assertThat(chinesePrepared).isTrue();
        for (FontWeight weight : List.of(FontWeight.NORMAL, FontWeight.BOLD)) {
            Font font = Font.font("Roboto", weight, 15);
            assertThat(outline("简", font)).isNotEqualTo(outline("体", font));
        }
        type(KeyCode.ESCAPE, KeyCode.ESCAPE);
    }

    /** Characters that no font has are all drawn as the same box. */
    private static String outline(String character, Font font) {
        Text text = new Text(character);
        text.setFont(font);
        return ((Path) Shape.union(text, new Path())).getElements().toString();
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
