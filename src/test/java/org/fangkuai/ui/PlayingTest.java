package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.sun.javafx.stage.WindowHelper;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.paint.Color;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.settings.Theme;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Stacker;
import org.fangkuai.text.Version;
import org.fangkuai.ui.loop.PulseTicker;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.testfx.util.WaitForAsyncUtils;

/** Classic with the seed 1 deals O, I, T, S, Z. */
class PlayingTest extends WindowTestBase {
    @Test
    void theWindowOpensOnAnEmptyBoardThatSaysHowToStart() {
        open("classic");

        assertThat(stage.getTitle()).isEqualTo("Fangkuai");
        assertThat(stage.getIcons()).isNotEmpty();
        assertThat(paintedBoard()).isEmpty();
        assertThat(texts("#banner")).contains("Classic", "Start", "or press F2 or Enter");
        assertThat(texts("#keys"))
                .containsSubsequence("Move", "Rotate", "Soft drop", "Space", "Hard drop", "Esc", "Pause");
        assertThat(Stream.of("#start", "#pause", "#end").map(this::isEnabled)).containsExactly(true, false, false);
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void afterAClickOnStartTheKeysBelongToTheGame() {
        open("classic");
        click("#start");
        type("left left drop cw right");

        assertThat(Stream.of("#start", "#pause", "#end").map(this::isEnabled)).containsExactly(false, true, true);
        pass(200);
        assertThat(paintedBoard()).startsWith("....IIII..").endsWith("..OO......", "..OO++++..");
    }

    @Test
    void thePreviewShowsTheNextPieceAsItWillAppear() {
        play("classic");
        Image preview = picture("#preview");
        int middle = (int) preview.getWidth() / 2;
        Color bar = palette(Theme.NIGHT).of(Piece.I);

        assertThat(Stream.of(0.125, 0.375, 0.625, 0.875)
                        .map(share -> preview.getPixelReader().getColor(middle, (int) (share * preview.getHeight()))))
                .allSatisfy(colour -> assertThat(colour.getHue()).isCloseTo(bar.getHue(), within(2.0)));
        assertThat(preview.getPixelReader().getColor(middle / 2, (int) preview.getHeight() / 2))
                .isEqualTo(Color.TRANSPARENT);
    }

    @Test
    void theLabelsFollowTheScoreAndThePieceFallsFasterAtTheNextLevel() {
        play("classic");
        GameDriver twin = GameDriver.mode("classic");
        while (twin.now().counters().lines() == 0) {
            String keys = Stacker.bestKeys(twin.now());
            twin.keys(keys);
            type(keys);
        }

        assertThat(Stream.of("#score", "#level", "#lines", "#nextLevel").map(this::text))
                .containsExactly("30", "1", "2", "next at 60");
        pass(200 + 767);
        int height = paintedBoard().size();
        pass(1);
        assertThat(paintedBoard()).hasSize(height - 1);
    }

    @Test
    void aPauseHidesTheBoardAndThePreview() {
        play("classic");
        type("drop");
        click("#pause");

        assertThat(paintedBoard()).isEmpty();
        assertThat(paintedBoard("#preview", Theme.NIGHT)).isEmpty();
        assertThat(texts("#banner")).contains("Paused", "Resume");

        click("#pause");
        assertThat(texts("#announcement")).containsExactly("Get ready");
        assertThat(paintedBoard()).last().isEqualTo("....OO....");
    }

    @Test
    void gameOverSaysSoAndOffersAnotherGame() {
        play("classic");
        pass(200_000);

        assertThat(stage.getTitle()).isEqualTo("Fangkuai – Game over");
        assertThat(texts("#result")).contains("Game over", "0", "Play again");
        List<String> atTheEnd = paintedBoard();
        type("left drop cw");
        assertThat(paintedBoard()).isEqualTo(atTheEnd);

        click("#proceed");
        assertThat(shows("#result")).isFalse();
        assertThat(paintedBoard()).startsWith("....OO....", "....OO....", "..........");
    }

    @Test
    void theMenusHaveTheSameCommands() {
        open("classic");
        click("#gameMenu", "#startItem");
        assertThat(shows("#banner")).isFalse();

        click("#gameMenu");
        assertThat(Stream.of("#startItem", "#pauseItem", "#endItem").map(this::isEnabled))
                .containsExactly(false, true, true);
        click("#endItem");
        assertThat(texts("#result")).contains("Game ended");

        click("#gameMenu", "#exitItem");
        assertThat(stage.isShowing()).isFalse();
    }

    @Test
    void theDifficultyTakesEffectAtOnceAndLeavesTheArrowsToTheGame() {
        play("classic");
        click("3");
        type("left");
        pass(500);

        assertThat(paintedBoard()).hasSize(18).startsWith("...OO.....");
        assertThat(saved.get(GameSettings.DIFFICULTY)).isEqualTo(Difficulty.HARD);
    }

    @Test
    void losingTheFocusPausesAndLeavesNoKeyStuck() {
        play("classic");
        robot.press(KeyCode.LEFT);
        // Monocle never takes the focus from a window, so the test removes it as a window manager would.
        onFx(() -> WindowHelper.setFocused(stage, false));
        assertThat(texts("#banner")).contains("Paused");

        onFx(() -> WindowHelper.setFocused(stage, true));

        type(KeyCode.P);
        pass(1500);
        assertThat(paintedBoard()).startsWith("...OO.....");
    }

    @ParameterizedTest
    @ValueSource(strings = {"button", "key", "menu"})
    void helpPopsUpAndPauses(String way) {
        play("classic");
        switch (way) {
            case "button" -> click("#help");
            case "key" -> type(KeyCode.F1);
            default -> click("#helpMenu", "#helpItem");
        }

        assertThat(texts("#points")).containsSubsequence("10", "30", "50", "70");
        assertThat(text("#levels")).startsWith("The level rises every 30 points");
        click("About");
        assertThat(texts(".about"))
                .contains(
                        "Version " + Version.current(),
                        "Made by the Fangkuai contributors.",
                        "Free software under the MIT licence.");
        click("Close");
        assertThat(texts("#banner")).contains("Paused");
    }

    @Test
    void retroIsAShortBoardOnADosScreen() {
        play("retro");

        assertThat(stage.getScene().getFill()).isEqualTo(Color.BLACK);
        assertThat(paintedBoard("#boardPane", Theme.DOS))
                .hasSize(15)
                .first()
                .asString()
                .contains("J");
        assertThat(shows("3")).isFalse();
        type(KeyCode.ESCAPE, KeyCode.ESCAPE);
        assertThat(texts("#result")).contains("Game ended");
    }

    @Test
    void theBoardResizesWithTheWindowAndKeepsSquareCells() {
        open("classic");
        Canvas board = find("#boardCanvas", Canvas.class);
        double before = board.getHeight();
        onFx(() -> stage.setHeight(1100));
        onFx(() -> stage.getScene().getRoot().layout());

        assertThat(board.getHeight()).isGreaterThan(before).isEqualTo(2 * board.getWidth());
        assertThat(board.getWidth() % Board.WIDTH).isZero();
    }

    @Test
    void theAnimationTimerMakesThePieceFall() throws TimeoutException {
        tickers = () -> new PulseTicker(60);
        saved = saved.with(GameSettings.DIFFICULTY, Difficulty.HARD);
        play("classic");

        WaitForAsyncUtils.waitFor(60, TimeUnit.SECONDS, () -> paintedBoard().size() < 19);
        assertThat(String.join("", paintedBoard())).contains("OO");
    }
}
