package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import javafx.css.PseudoClass;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.fangkuai.history.GameQuery;
import org.fangkuai.history.ListedGame;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Replay;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Time;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.stats.Stat;
import org.fangkuai.testing.GameDriver;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Stacker;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.records.ProgressChart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptGamesTest extends WindowTestBase {
    @Test
    void theResultOpensTheReplayWhichStepsShowsKeysAndCanBeTakenOver() {
        play("classic");
        pass(300);
        type("left left drop");
        pass(300);
        type("right drop");
        pass(300);
        click("#end", "#watch");
        assertThat(stage.getTitle()).isEqualTo("Fangkuai – Replay");

        pass(310);
        assertThat(paintedBoard()).last().asString().startsWith("..OO");
        assertThat(robot.lookup(".cap").queryAllAs(Label.class))
                .filteredOn(cap -> cap.getPseudoClassStates().contains(PseudoClass.getPseudoClass("down")))
                .extracting(Label::getText)
                .containsExactlyInAnyOrder("←", "Space");
        type(KeyCode.RIGHT);
        assertThat(paintedBoard()).last().asString().startsWith("..OO").contains("I");
        type(KeyCode.LEFT);
        assertThat(paintedBoard()).last().asString().doesNotContain("I");

        click("#takeOver");
        assertThat(texts("#banner")).contains("You play on from here. This game is not ranked.");
        type(KeyCode.P);
        pass(1000);
        type("left left left left drop");
        assertThat(paintedBoard()).last().asString().startsWith("I.OO");
        click("#end");
        assertThat(texts("#result")).contains("Not ranked: you took over from a replay.");
    }

    @Test
    void aFileOpensFromTheMenuAndIsSavedElsewhere(@TempDir Path elsewhere) throws IOException {
        Replay game = Games.dropped(1, "A friend", 8);
        pickedFiles.add(ReplayFiles.write(dataFolder.resolve("from a friend.fkr"), game));
        open("classic");
        click("#gameMenu", "#openItem");
        assertThat(text("#about")).startsWith("Marathon 150L · Level 1 · A friend · ");

        type(KeyCode.UP, KeyCode.UP);
        pass(500);
        assertThat(text("#position")).isEqualTo("0:02 / 0:04");
        type(KeyCode.END);
        assertThat(text("#score")).isEqualTo(Long.toString(game.summary().score()));

        pickedFiles.add(elsewhere);
        click("#share", "#saveAs");
        assertThat(ReplayFiles.read(elsewhere.resolve(ReplayFiles.nameOf(game))))
                .isEqualTo(game);
        type(KeyCode.ESCAPE);
        assertThat(texts("#banner")).contains("Classic");
    }

    @Test
    void takingOverAFriendsGameLeavesThePlayersOptionsAlone() throws IOException {
        Path file = ReplayFiles.write(
                dataFolder.resolve("friend.fkr"), Games.played("custom", 1, "goal", "clear", "rows", "1", "seed", "5"));
        open("classic");
        onFx(() -> window.open(file));
        click("#takeOver");

        assertThat(text("#modes")).isEqualTo("Custom 1L · Classic");
        assertThat(GameSettings.choices(saved, Modes.named("custom"))).isEqualTo(OptionValues.NONE);
    }

    @Test
    void aFileThatIsNotAReplayGetsAMessage() {
        open("classic");
        onFx(() -> window.open(Path.of("pom.xml")));

        assertThat(text("#notice"))
                .isEqualTo("pom.xml cannot be opened: it is not a replay of Fangkuai, TETR.IO or Jstris.");
    }

    @Test
    void closingTheWindowKeepsTheGameAndTheNextStartOffersItPaused() throws Throwable {
        play("zen");
        type("left left left drop hold");
        pass(500);
        List<String> board = paintedBoard();
        close();

        open("classic");
        assertThat(texts("#banner")).contains("Paused", "Your unfinished game is where you left it.");
        assertThat(texts("#modes")).contains("Zen");
        type(KeyCode.ENTER);
        assertThat(paintedBoard()).isEqualTo(board);
    }

    @Test
    void aStoredBestIsThereToBeatAndBeatingItIsCelebrated() throws IOException {
        Games.store(dataFolder, Games.dropped(1, "", 1));
        play("marathon");
        assertThat(texts("#details")).containsSubsequence("Best", "38");

        type("drop drop");
        click("#end");
        assertThat(texts("#result")).contains("Your best was 38.").anyMatch(text -> text.matches("New best \\+[0-9]+"));
    }

    @Test
    void aSprintShowsItsSplitsAgainstTheBest() throws IOException {
        Replay best = Games.played("sprint", 1, "rows", "20");
        List<Long> splits = best.summary().splits();
        Games.store(dataFolder, best);
        saved = saved.with(GameSettings.changesForSetup(best.gameStart().setup(), Difficulty.EASY));
        play("sprint");
        pass(3000);
        GameDriver twin = GameDriver.mode("sprint").keys("3000ms");
        while (twin.now().counters().lines() < 10) {
            String keys = Stacker.bestKeys(twin.now());
            twin.keys(keys);
            typeAtOnce(keys);
        }

        assertThat(texts("#splits"))
                .containsExactly(
                        "10",
                        Formats.difference(Time.SECOND - splits.get(0)),
                        "0:01.000",
                        "20",
                        "",
                        Formats.stat(Stat.STOPWATCH, OptionalLong.of(splits.get(1))));
    }

    @Test
    void emptyRecordsSayWhatWillAppear() {
        open("classic");
        click("#recordsTab");
        settle();

        assertThat(text("#empty")).startsWith("Play a game to its end");
    }

    @Test
    void oneGameHasNoAverage() throws IOException {
        Games.store(dataFolder, Games.dropped(1, "Only", 2));
        open("marathon");
        type(KeyCode.F6);
        settle();

        assertThat(shows("#latest")).isTrue();
        assertThat(shows("#averageTitle")).isFalse();
    }

    @Test
    void recordsRankSortFilterDeleteAndExport(@TempDir Path elsewhere) throws IOException {
        Games.store(
                dataFolder, Games.dropped(1, "Second", 2), Games.dropped(2, "First", 30), Games.dropped(3, "Third", 1));
        open("marathon");
        type(KeyCode.F6);
        settle();
        assertThat(texts("#bestTen")).containsSubsequence("First", "Second", "Third");
        assertThat(text("#averageTitle")).isEqualTo("AVERAGE OF LAST 3");
        assertThat(shows("#averageTitle")).isTrue();

        click("Progress");
        assertThat(find("#results", ProgressChart.class).getData().get(0).getData())
                .hasSize(3);

        click("All games", "#descending");
        onFx(() -> find("#order", ComboBox.class).getSelectionModel().select(GameQuery.Order.SCORE.ordinal()));
        settle();
        assertThat(names()).containsExactly("Third", "Second", "First");
        onFx(() -> find("#endingFilter", ComboBox.class).getSelectionModel().select(2));
        settle();
        assertThat(names()).containsExactly("First");

        click("#games .result-row", "#delete", "#agree");
        settle();
        settle();
        assertThat(names()).isEmpty();

        pickedFiles.add(elsewhere);
        click("#export");
        settle();
        assertThat(elsewhere.resolve("fangkuai-history.csv"))
                .content(StandardCharsets.UTF_8)
                .contains("Second", "Third")
                .doesNotContain("First");
    }

    private List<String> names() {
        ListView<?> list = find("#games", ListView.class);
        return list.getItems().stream()
                .map(game -> ((ListedGame) game).game().info().name())
                .toList();
    }
}
