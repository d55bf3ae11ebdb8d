package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import org.fangkuai.board.BoardText;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.exchange.fumen.FumenWriter;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.learn.DailyChallenge;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.learn.lesson.Exercise;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.learn.lesson.LessonBook;
import org.fangkuai.learn.puzzle.PuzzleBook;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.learn.task.Task;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;

class LearnWindowTest extends WindowTestBase {
    @Test
    void theReadyScreenLeadsToTodayAndALessonIsTakenByKeyboard() {
        Lesson lesson = LessonBook.standard().lessons().get(0);
        open("marathon");
        click("#waiting");

        type(KeyCode.ENTER);
        for (Exercise exercise : lesson.exercises("modern")) {
            type(KeyCode.ENTER);
            solve(exercise.task());
            assertThat(text("#outcome")).isEqualTo("Right!");
        }
        type(KeyCode.ESCAPE);

        assertThat(text("#lessonCount")).startsWith("1 of ");
        assertThat(texts("#nextLesson"))
                .contains(LessonBook.standard().lessons().get(1).title().english());
    }

    @Test
    void theDailyPuzzleIsSolvedAndOpensInAnalyseWithOneKey() {
        Task task = PuzzleBook.standard().daily(today).task();
        openLearn();
        click("#dailyPuzzle");

        solve(task);
        assertThat(text("#change")).startsWith("+");
        type(KeyCode.F12);

        assertThat(text("#pageNumber"))
                .isEqualTo("Step 1 of " + (task.solution().size() + 1));
        click("Board");
        assertThat(find("#queue", TextField.class).getText()).startsWith(BoardText.formatPieces(task.queue()));
        click("#playTab");
        assertThat(shows("#waiting")).isFalse();
    }

    @Test
    void theDailyChallengeLeavesThePlayersModeAlone() {
        openLearn();

        click("#challenge");
        assertThat(text("#caption")).isEqualTo("Daily challenge");
        assertThat(text("#modes"))
                .startsWith("Daily · "
                        + Language.EN.say(DailyChallenge.of(today).mode().name()));
        assertThat(isEnabled("#end")).isTrue();

        assertThat(saved.get(GameSettings.MODE).id()).isEqualTo("classic");
        click("#end", "#modes", "#mode-" + DailyChallenge.of(today).mode().id(), "#back");
        assertThat(text("#caption")).isEmpty();
    }

    @Test
    void typingTkiOpensItsDrillAndNoOtherPageDisturbsIt() {
        openLearn();
        click("Openers", "#search");
        robot.write("TKI", 0);
        type(KeyCode.ENTER);
        type("cw left");
        List<String> before = paintedBoard();

        click("Drills", "#shape");
        setClipboard(FumenWriter.write(
                List.of(new Page(BoardText.parse(Collections.nCopies(6, "....OO....")), Optional.empty(), ""))));
        pressWithCtrl(KeyCode.V);
        type("drop drop drop");
        assertThat(text("#score")).isEqualTo("Built 1 of 1");
        pressWithCtrl(KeyCode.DIGIT3);
        pressWithCtrl(KeyCode.V);
        assertThat(paintedBoard()).last().isEqualTo("....OO....");
        pressWithCtrl(KeyCode.DIGIT2);
        click("Openers");

        assertThat(text("#title")).isEqualTo("TKI");
        assertThat(text("#cover")).contains("71%", "3,560");
        assertThat(paintedBoard()).isEqualTo(before);
    }

    @Test
    void theFinesseTrainerRepeatsAPlacementUntilItHasNoFault() {
        openLearn();
        click("Drills", "#finesse");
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
    void leavingADrillPutsTheFocusBackOnItsTile() {
        openLearn();
        click("Drills", "#finesse");

        type(KeyCode.ESCAPE);
        type(KeyCode.ENTER);

        assertThat(text("#score")).isEqualTo("Right: 0 · Missed: 0 · To go: 162");
    }

    private void openLearn() {
        open("classic");
        click("#learnTab");
    }

    private void solve(Task task) {
        typeAtOnce(TapKeys.format(task.position(), task.solution()));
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
}
