package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.board.BoardText;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.stats.Finesse;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.records.ProgressChart;
import org.junit.jupiter.api.Test;

class CoachWindowTest extends WindowTestBase {
    @Test
    void aGameIsReviewedFromItsResultAndAMistakeIsTriedAgain() {
        playPoorly();
        click("#review");
        settle();

        assertThat(texts("#moveCard"))
                .anyMatch(text -> text.startsWith("?"))
                .anyMatch(text -> text.contains(" covers "));
        assertThat(text("#accuracy")).matches("\\d\\d?%");
        String mistake = text("#moveTitle");
        assertThat(texts("#moveCard")).noneMatch(text -> text.startsWith("Better: "));
        type(KeyCode.H);
        assertThat(texts("#moveCard")).anyMatch(text -> text.startsWith("Better: "));
        click("#lineForward", "#lineForward");
        assertThat(text("#lineStep")).startsWith("Better line: 2 of");

        click("#tryAgain");
        type("drop");
        assertThat(texts("#answer")).anyMatch(text -> text.contains(" covers "));
        click("#proceed");
        assertThat(text("#moveTitle")).isEqualTo(mistake);
        type(KeyCode.N);
        assertThat(text("#moveTitle")).isNotEqualTo(mistake);

        click("#copy", "#copyGame");
        assertThat(FumenReader.read(clipboard())).hasSize(6);
        type(KeyCode.F6);
        settle();
        click("Progress");
        assertThat(find("#accuracy", ProgressChart.class).getData().get(0).getData())
                .hasSize(1);
    }

    @Test
    void theTakeawayLeadsToItsMove() {
        playPoorly();
        type(KeyCode.F9, KeyCode.HOME);
        String takeaway = texts("#notes").get(0);
        click(takeaway);

        assertThat(takeaway)
                .startsWith("What cost you most was")
                .endsWith("Try " + text("#moveTitle").toLowerCase(Locale.ROOT) + " again.");
        assertThat(text("#moveTitle")).isNotEqualTo("MOVE 1");
    }

    @Test
    void aGameIsReviewedOnceNothingElseRunsAndThenShowsInTheInsights() throws IOException, TimeoutException {
        Games.store(dataFolder, Games.played("sprint", 1, "rows", "20"));
        open("classic");
        onFx(window::reviewWhenIdle);
        type(KeyCode.F6);
        click("Insights");
        await(() -> shows("Your latest game"));

        assertThat(texts("#trends"))
                .contains("ACCURACY", "PPS", "KPP", "FINESSE")
                .doesNotContain("APM");
    }

    @Test
    void aSecondReviewOpensWhileALineOfTheFirstIsShown() {
        playPoorly();
        type(KeyCode.F9);
        click("#showAnswer", "#lineForward");
        type(KeyCode.ESCAPE);
        click("#start");
        type("drop");
        click("#end", "#review");

        assertThat(text("#moveTitle")).isEqualTo("MOVE 1");
        assertThat(find("#moves", ListView.class).getItems().size()).isOne();
    }

    @Test
    void aHeldEscapeLeavesOneScreenAndResumesNothing() {
        play("classic");
        type(KeyCode.F12);
        for (int repeat = 0; repeat < 3; repeat++) {
            onFx(() -> stage.getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false)));
        }

        assertThat(stage.getTitle()).endsWith("Paused");
    }

    @Test
    void practicePausesWhileAMenuIsOpen() {
        openPractice();
        click("#gravity");
        assertThat(clock.isTicking()).isTrue();

        click("#gameMenu");
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void aPausedGameThatWillBeRankedCannotBeCopied() {
        play("sprint");
        click("#gameMenu");

        assertThat(isEnabled("#copyItem")).isFalse();
    }

    @Test
    void anUnexpectedErrorIsLoggedAndShownAndTheGameIsKept() throws IOException {
        play("classic");
        type("drop");
        Thread.UncaughtExceptionHandler crashHandler = window.crashHandler(ErrorLog.in(dataFolder));
        onFx(() -> Stream.of("first", "again")
                .forEach(cause ->
                        crashHandler.uncaughtException(Thread.currentThread(), new IllegalStateException(cause))));
        settle();

        assertThat(text(".question"))
                .contains("paused and saved", dataFolder.resolve("errors.log").toString());
        assertThat(stage.getTitle()).endsWith("Paused");
        assertThat(Files.readString(dataFolder.resolve("errors.log")))
                .contains("IllegalStateException: first")
                .doesNotContain("again");
        assertThat(dataFolder.resolve("unfinished")).isNotEmptyDirectory();
    }

    @Test
    void mistakesAreFoundWithoutOpeningAReviewAndAMissedOneComesBack() {
        playPoorly();
        click("#gameMenu", "#mistakesItem");
        settle();
        String first = text("#origin");

        type("drop");
        click("#proceed");
        assertThat(text("#score")).contains("Missed: 1");
        List<String> later = new ArrayList<>();
        while (shows("#task")) {
            later.add(text("#origin"));
            click("#proceed");
        }
        assertThat(later).hasSizeGreaterThan(1).containsOnlyOnce(first);
    }

    @Test
    void theBoardIsPaintedPlayedAndUndone() {
        openPractice();
        Bounds board = fromFx(() -> find("#boardCanvas", Node.class)
                .localToScreen(find("#boardCanvas", Node.class).getLayoutBounds()));
        robot.drag(board.getMinX() + 5, board.getMaxY() - 5)
                .dropTo(board.getMinX() + 0.55 * board.getWidth(), board.getMaxY() - 5);
        enter("#queue", "i o");
        type("right right right");
        type(KeyCode.H);
        assertThat(texts("#suggestions")).hasSize(3).first().isEqualTo("1. the I flat in columns 7 to 10");

        type("drop");
        pass(3000);
        assertThat(paintedBoard()).last().isEqualTo("....++....");
        click("#undo");
        assertThat(find("#queue", TextField.class).getText()).startsWith("IO");
        assertThat(paintedBoard()).last().asString().matches("[A-Z]{6}\\.{4}");
        robot.push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(isEnabled("#undo")).isFalse();

        enter("#queue", "iqo");
        assertThat(find("#queue", TextField.class).getText()).isEqualTo("iqo");
        assertThat(text("#problem")).contains("\"q\"");
    }

    @Test
    void aFumenIsPagedAndPlayedWithItsQuiz() {
        openPractice();
        paste("https://example.org/?v115@vhCRRYkAFLDmClcJSAVDEHBEooRBJoAVBP4azBlPhz?B4EEfEWrm2AjqBAAA");
        assertThat(text("#comment")).isEqualTo("完成");
        assertThat(find("#queue", TextField.class).getText()).startsWith("IO");

        type(KeyCode.PAGE_DOWN);
        assertThat(text("#pageNumber")).isEqualTo("Page 2 of 3");
        assertThat(paintedBoard()).last().asString().contains("IIII");

        paste("v115@vh!AgH");
        assertThat(text("#problem")).contains("\"!\"");
        assertThat(text("#pageNumber")).isEqualTo("Page 2 of 3");
    }

    @Test
    void theOpenerDrillStartsAgainOnAMiss() {
        openPractice();
        click("Opener");
        paste(FumenWriter.write(
                List.of(new Page(BoardText.parse(Collections.nCopies(6, "....OO....")), Optional.empty(), ""))));

        type("drop left drop");
        assertThat(text("#score")).isEqualTo("Built: 0 · Missed: 1");
        type("drop drop drop");
        assertThat(text("#score")).isEqualTo("Built: 1 · Missed: 1");
        click("Board");
        assertThat(paintedBoard()).last().isEqualTo("....OO....");
    }

    @Test
    void theFinesseTrainerRepeatsAPlacementUntilItHasNoFault() {
        openPractice();
        click("Finesse");
        List<Finesse.Press> shortest =
                Finesse.shortest(DrillQueue.ofFinesse(1).task().orElseThrow(), false);

        type("cw ccw");
        press(shortest);
        assertThat(text("#outcome")).startsWith("2 presses too many");
        assertThat(text("#inWords")).isEqualTo(Language.EN.say(FinesseText.inWords(shortest)));
        press(shortest);
        assertThat(text("#score")).isEqualTo("Right: 1 · Missed: 1 · To go: 162");
    }

    @Test
    void finesseFaultsAreCountedInPlay() {
        play("marathon");
        type("left right drop");

        assertThat(texts("#details")).endsWith("2");
        assertThat(find(".caps", PressRow.class).getAccessibleText()).isEqualTo("hard drop");
        type("drop");
        assertThat(texts("#details")).endsWith("Finesse faults", "2");
    }

    private void playPoorly() {
        play("classic");
        type("drop drop drop drop drop");
        click("#end");
        settle();
    }

    private void openPractice() {
        open("classic");
        type(KeyCode.F12);
    }

    private void press(List<Finesse.Press> presses) {
        for (Finesse.Press press : presses) {
            KeyCode key = KeyCode.valueOf(Device.KEYBOARD
                    .defaultKeys(Action.valueOf(press.button().name()))
                    .get(0));
            robot.press(key);
            pass(press.isHeld() ? 500 : 0);
            robot.release(key);
        }
        type("drop");
    }

    private void enter(String field, String text) {
        click(field);
        robot.push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0);
        type(KeyCode.ENTER);
    }

    private void paste(String text) {
        onFx(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        click("#paste");
    }

    private String clipboard() {
        return fromFx(() -> Clipboard.getSystemClipboard().getString());
    }
}
