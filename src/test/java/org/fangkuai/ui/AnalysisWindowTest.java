package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.fangkuai.board.BoardText;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.fumen.Pages;
import org.junit.jupiter.api.Test;

class AnalysisWindowTest extends WindowTestBase {
    @Test
    void practicePausesWhileAMenuIsOpen() {
        openAnalysis();
        click("#gravity");
        assertThat(clock.isTicking()).isTrue();

        click("#gameMenu");
        assertThat(clock.isTicking()).isFalse();
    }

    @Test
    void theBoardIsPaintedPlayedAndUndone() {
        openAnalysis();
        Bounds board = fromFx(() -> find("#boardCanvas", Node.class)
                .localToScreen(find("#boardCanvas", Node.class).getLayoutBounds()));
        robot.drag(board.getMinX() + 5, board.getMaxY() - 5)
                .dropTo(board.getMinX() + 0.55 * board.getWidth(), board.getMaxY() - 5);
        enter("#queue", "i o");
        type("right right right");
        assertThat(texts("#suggestions")).hasSize(6).first().isEqualTo("1. the I flat in columns 7 to 10");

        type("drop");
        pass(3000);
        assertThat(paintedBoard()).last().isEqualTo("....++....");
        click("#undo");
        assertThat(find("#queue", TextField.class).getText()).startsWith("IO");
        assertThat(paintedBoard())
                .last()
                .as("the move stays, as an outline")
                .asString()
                .matches("[A-Z]{6}IIII");
        robot.push(KeyCode.SHORTCUT, KeyCode.Z).push(KeyCode.SHORTCUT, KeyCode.Z);
        assertThat(isEnabled("#undo")).isFalse();

        enter("#queue", "iqo");
        assertThat(find("#queue", TextField.class).getText()).isEqualTo("iqo");
        assertThat(text("#problem")).contains("\"q\"");
    }

    @Test
    void aFumenIsPagedAndPlayedWithItsQuiz() {
        openAnalysis();
        paste("https://example.org/?v115@vhCRRYkAFLDmClcJSAVDEHBEooRBJoAVBP4azBlPhz?B4EEfEWrm2AjqBAAA");
        assertThat(text("#comment")).isEqualTo("完成");
        click("Board");
        assertThat(find("#queue", TextField.class).getText()).startsWith("IO");
        click("Moves");
        type(KeyCode.PAGE_DOWN);
        assertThat(text("#pageNumber")).isEqualTo("Step 2 of 3");
        assertThat(paintedBoard()).last().asString().contains("IIII");

        paste("v115@vh!AgH");
        assertThat(text("#problem")).contains("\"!\"");
        assertThat(text("#pageNumber")).isEqualTo("Step 2 of 3");
    }

    @Test
    void aShapeIsPaintedWithTheKeysAndDrilled() {
        openAnalysis();
        type(KeyCode.E, KeyCode.O);
        robot.press(KeyCode.SPACE);
        type(KeyCode.RIGHT, KeyCode.UP, KeyCode.LEFT);
        robot.release(KeyCode.SPACE);
        type(KeyCode.ESCAPE);
        assertThat(paintedBoard()).last().asString().startsWith("OO.");

        click("#drill");
        type("hold left left left left drop");

        assertThat(text("#outcome")).isEqualTo("Built!");
        type(KeyCode.ESCAPE);
        assertThat(stage.getTitle()).endsWith("Analyse");
    }

    @Test
    void aPositionIsCommentedSavedAndThereAfterARestart() throws Throwable {
        openAnalysis();
        type("drop");
        click("Moves");
        enter("#newComment", "flat");
        pressWithCtrl(KeyCode.S);
        robot.write("mine", 0);
        type(KeyCode.ENTER);
        close();

        openAnalysis();
        click("Saved", "#positions .tile", "Moves");

        assertThat(text("#comment")).isEqualTo("flat");
        click("#copy", "#copyLine");
        assertThat(FumenReader.read(clipboard())).extracting(Pages::commentText).containsExactly("", "flat");
    }

    @Test
    void thePerfectClearPanelShowsSolutions() {
        openAnalysis();
        paste(FumenWriter.write(
                List.of(new Page(BoardText.parse(List.of("XXXXXX....", "XXXXXX....")), Optional.empty(), ""))));
        click("Perfect clear");
        onFx(() -> find("#height", ComboBox.class).getSelectionModel().selectFirst());

        enter("#pattern", "[IOL],[IOL]");

        assertThat(text("#chance")).isEqualTo("33.3%: 3 of 9 queues");
        assertThat(robot.lookup(".solution").queryAll()).hasSize(3);
    }

    private void openAnalysis() {
        open("classic");
        type(KeyCode.F12);
    }

    private void enter(String field, String text) {
        click(field);
        robot.push(KeyCode.SHORTCUT, KeyCode.A).write(text, 0);
        type(KeyCode.ENTER);
    }

    private void paste(String text) {
        setClipboard(text);
        click("#paste");
    }
}
