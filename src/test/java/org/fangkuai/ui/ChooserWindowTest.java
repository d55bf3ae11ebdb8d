package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.GameCode;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.LookSettings;
import org.fangkuai.settings.Theme;
import org.fangkuai.settings.WindowSettings;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChooserWindowTest extends WindowTestBase {
    @Test
    void theTilesDescribeEachModeWithItsBestAndTheChoiceIsRemembered() throws IOException {
        Replay best = Games.dropped(1, "", 1);
        Games.store(dataFolder, best);
        open("classic");
        click("#modes");
        assertThat(texts("#groups"))
                .contains("Classic", "Retro", "NES", "Score all you can in two minutes.", "Zen", "Custom");
        assertThat(texts("#mode-marathon")).contains("Best " + best.summary().score());

        click("#mode-sprint", "20", "#back");
        assertThat(saved.get(GameSettings.MODE).id()).isEqualTo("sprint");
        assertThat(text("#modes")).isEqualTo("Sprint 20L");
        assertThat(text("#linesLeft")).isEqualTo("20");
        assertThat(shows("#difficultyBox")).isFalse();
        type(KeyCode.ENTER);
        assertThat(isEnabled("#modes")).isFalse();
    }

    @Test
    void theKeyboardAloneChoosesAModeAndAnOptionAndPlays() {
        open("classic");
        pressWithCtrl(KeyCode.G);
        awaitPulse();
        type(KeyCode.DOWN, KeyCode.DOWN, KeyCode.RIGHT, KeyCode.TAB, KeyCode.RIGHT);
        robot.push(KeyCode.SHIFT, KeyCode.TAB);
        type(KeyCode.ENTER);

        assertThat(text("#modes")).isEqualTo("Dig 100L");
        assertThat(isEnabled("#end")).isTrue();
    }

    @Test
    void aCustomOptionAppliesAtOnceAndABadOneIsExplained() {
        open("custom");
        click("#modes");
        awaitPulse();
        robot.doubleClickOn("#option-speedStep").write("0").type(KeyCode.ENTER);
        assertThat(text("#message")).contains("\"0\" is not a whole number from 1");

        robot.doubleClickOn("#option-speedStep").write("75").type(KeyCode.ENTER);
        assertThat(shows("#message")).isFalse();
        type(KeyCode.ESCAPE);
        assertThat(text("#nextLevel")).isEqualTo("next at 75");
    }

    @Test
    void theListOfOpponentsGivesEachOnesPace() {
        open("versus");
        click("#modes", "#option-opponent", "Skilled · 1.2 PPS, 43 APM", "#back");

        assertThat(text("#modes")).isEqualTo("Versus · Skilled · First to 2");
    }

    @Test
    void aPastedCodeIsPlayedAndTheGameInProgressGivesTheSameCodeBack() {
        String code = GameCode.write(GameDriver.setup("custom", "rules", "modern", "garbageRows", "3"), 77);
        open("classic");
        setClipboard("try " + code + "!");
        pressWithCtrl(KeyCode.V);
        awaitPulse();
        type(KeyCode.ENTER);
        assertThat(text("#modes")).isEqualTo("Custom · Modern");

        click("#copyGame");
        assertThat(clipboard()).isEqualTo(code);
    }

    @Test
    void aGameWithoutAFixedSeedIsCopiedWithItsRealOneAndAMistypedCodeIsExplained() {
        play("custom");
        click("#end", "#copyGame");
        assertThat(GameCode.read(clipboard()).seed()).hasValue(1);

        setClipboard(clipboard() + "7");
        click("#modes", "#pasteCode");
        assertThat(text("#message")).startsWith("That game code has a wrong or missing character");
    }

    @Test
    void afterPlayFromHereTheToolbarAndTheNextGameFollowTheReplay() throws IOException {
        Path file =
                ReplayFiles.write(dataFolder.resolve("friend.fkr"), Games.played("versus", 1, "opponent", "casual"));
        open("sprint");
        onFx(() -> window.open(file));
        click("#takeOver");
        assertThat(text("#modes")).isEqualTo("Versus · Casual · First to 2");

        click("#end", "#start");
        assertThat(text("#modes")).isEqualTo("Versus · Casual · First to 2");
    }

    @ParameterizedTest
    @CsvSource({"EN,DOS", "ZH,NIGHT"})
    void theLongestNameOfEachModeFitsInTheSmallestWindow(Language language, Theme theme) {
        saved = saved.with(GameSettings.LANGUAGE, Optional.of(language)).with(LookSettings.THEME, Optional.of(theme));
        for (GameSetup game : List.of(
                GameDriver.setup("nes", "level", "18"),
                GameDriver.setup("invisible", "level", "15", "rows", "endless"),
                GameDriver.setup("versus", "opponent", "program", "firstTo", "10", "attack", "allSpin"),
                GameDriver.setup("custom", "goal", "clear", "rows", "1000"))) {
            saved = saved.with(GameSettings.changesForSetup(game, Difficulty.EASY));
        }
        saved = saved.with(WindowSettings.PLACE, Optional.of(new WindowSettings.Place(0, 0, 640, 480)));
        open("nes");
        for (String mode : List.of("nes", "invisible", "versus", "perfectClear", "custom")) {
            onFx(() -> find("#modes", ButtonBase.class).fire());
            onFx(() -> ((ButtonBase) find("#mode-" + mode, Node.class).lookup(".button")).fire());
            assertFits(".chooser");
            type(KeyCode.ESCAPE);
            assertToolbarFits();
            type(KeyCode.F7);
            assertToolbarFits();
            type(KeyCode.ESCAPE);
        }
        type(KeyCode.ENTER, KeyCode.P);
        assertToolbarFits();
    }

    private void assertToolbarFits() {
        assertFits(".responsive-bar");
    }

    private void assertFits(String query) {
        awaitPulse();
        awaitPulse();
        Node bar = find(query, Node.class);
        List<String> drawn = fromFx(() -> descendants(bar)
                .filter(node -> node instanceof Text && isShown(node))
                .map(node -> ((Text) node).getText())
                .toList());

        assertThat(drawn).isNotEmpty().noneMatch(text -> text.endsWith("..."));
        assertThat(fromFx(() -> bar.localToScene(bar.getBoundsInLocal()).getMaxX()))
                .isLessThanOrEqualTo(640);
    }
}
