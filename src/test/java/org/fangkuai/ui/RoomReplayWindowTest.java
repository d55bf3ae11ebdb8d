package org.fangkuai.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import org.fangkuai.history.ReplayFiles;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.Games;
import org.fangkuai.testing.RoomRounds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomReplayWindowTest extends WindowTestBase {
    private final List<Replay> rounds = RoomRounds.wonByBob(1, "versus");

    @Test
    void aRoomsMatchOpensFromRecordsAndIsWatchedAndReviewedFromAnySeat() throws IOException {
        Games.store(dataFolder, rounds.toArray(Replay[]::new));
        open("classic");
        type(KeyCode.F6);
        click("All games");
        assertThat(texts("#games")).containsOnlyOnce("Online · Versus against Expert, Player 4, Bob", "2nd of 4");

        click("2nd of 4");
        type(KeyCode.ENTER, KeyCode.ENTER, KeyCode.END);
        assertThat(texts("#match"))
                .containsSubsequence("4th · Ann", "1 win", "Expert", "2nd", "Player 4", "3rd", "Bob", "2", "1st");
        assertThat(find("#players", MenuButton.class).getItems())
                .map(MenuItem::getText)
                .containsExactly("1st · Bob", "2nd · Expert", "3rd · Player 4", "4th · Ann");

        click("Bob");
        assertThat(texts("#match")).containsSubsequence("1st · Bob", "2 wins", "Ann", "4th");

        // Bob sat out the second round, and is in the large board again in the first.
        type(KeyCode.PAGE_UP);
        assertThat(texts(".name-plate")).startsWith("Ann", "0 wins");
        type(KeyCode.PAGE_UP);
        assertThat(texts(".name-plate")).startsWith("Bob", "0 wins");

        type(KeyCode.F9);
        assertThat(shows("Bob · Round 1")).isTrue();
        type(KeyCode.S);
        assertThat(shows("Expert · Round 1")).isTrue();
    }

    @Test
    void aFriendsFileIsPlayedOnAtTheAnalysisBoardAndTheViewerThenShowsOtherGames(@TempDir Path elsewhere)
            throws IOException {
        Path room = ReplayFiles.write(elsewhere.resolve("room.fkr"), rounds.get(0));
        Path solo = ReplayFiles.write(elsewhere.resolve("solo.fkr"), Games.dropped(2, "Cy", 3));
        open("classic");
        onFx(() -> window.open(room));
        pass(500);
        click("#takeOver");
        assertThat(shows("#analyseTab:selected")).isTrue();

        onFx(() -> window.open(solo));
        type(KeyCode.END);
        assertThat(shows("#players")).isFalse();
        assertThat(texts("#match")).doesNotContain("Bob");
        assertThat(paintedBoard()).isNotEmpty();
    }
}
