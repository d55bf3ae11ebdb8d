package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.Matches;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchWindowTest extends WindowTestBase {

    private final List<Replay> rounds = Matches.wonBy(1, 0, 1, 0);

    @Test
    void aMatchOpensFromRecordsAndIsWatchedRoundByRound(@TempDir Path elsewhere) throws IOException {
        Games.store(dataFolder, rounds.toArray(Replay[]::new));
        open("classic");
        type(KeyCode.F6);
        settle();
        click("All games");
        assertThat(texts("#games")).containsOnlyOnce("2–1", "3 rounds");

        pickedFiles.add(elsewhere);
        click("2–1", "#saveGame");
        settle();
        assertThat(elsewhere.toFile().list())
                .containsExactlyInAnyOrderElementsOf(
                        rounds.stream().map(ReplayFiles::nameOf).toList());

        robot.doubleClickOn("2–1");
        settle();
        assertThat(texts("#score")).containsExactly("Ann", "2", "–", "1", "Player 2");

        type(KeyCode.ENTER);
        assertThat(text("#round")).isEqualTo("Round 3");
        assertThat(isEnabled("#nextRound")).isFalse();
        type(KeyCode.PAGE_UP);
        assertThat(texts("#rounds")).containsSubsequence("Round 2", "1–0");

        click("#seekBar");
        Slider timeline = find("#seekBar", Slider.class);
        assertThat(timeline.getValue() / timeline.getMax()).isBetween(0.48, 0.52);
    }

    @Test
    void theSavedRoundsOfAMatchOpenTogetherAsThatMatch(@TempDir Path elsewhere) throws IOException {
        Path third = ReplayFiles.write(elsewhere.resolve("3.fkr"), rounds.get(2));
        Path second = ReplayFiles.write(elsewhere.resolve("2.fkr"), rounds.get(1));
        open("classic");

        onFx(() -> window.open(third, second));

        assertThat(texts("#score")).containsExactly("Ann", "2", "–", "1", "Player 2");
        assertThat(texts("#rounds")).containsSubsequence("Lost", "1–1", "Won", "2–1");
    }
}
