package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.exchange.fumen.FumenReader;
import org.fangkuai.io.ErrorLog;
import org.fangkuai.testing.Games;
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
    void theTakeawayLinksToItsLessonAndAnyMoveOpensInAnalyse() {
        playPoorly();
        type(KeyCode.F9);
        String link = texts("#notes").get(1);

        click(link);
        assertThat(link).isEqualTo("The lesson on this is “" + text("#title") + "”.");
        type(KeyCode.ESCAPE, KeyCode.END, KeyCode.F12);

        assertThat(stage.getTitle()).endsWith("Analyse");
        assertThat(String.join("", paintedBoard()).replaceAll("[.+]", "")).hasSize(5 * 4);
        type(KeyCode.ESCAPE);
        assertThat(text("#moveTitle")).isEqualTo("MOVE 5");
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
    void finesseFaultsAreCountedInPlay() {
        play("marathon");
        type("left right drop");

        assertThat(texts("#details")).containsSequence("Finesse faults", "2");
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
}
