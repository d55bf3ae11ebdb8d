package org.fangkuai.mode;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Row;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Outcome;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.GameDriver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CustomGarbageTest {
    @Test
    void aGameWithoutGarbageIsStoredAndRankedAsBefore() {
        assertThat(GameDriver.setup("custom", "messiness", "0")
                        .category(Difficulty.EASY)
                        .key())
                .isEqualTo(
                        "custom 1 - goal=endless gravity=byLevel hold=off previews=1 rules=classic seed= speedStep=30");
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "retro", "modern", "nes"})
    void theStartingRowsLeaveRoomToPlayUnderAnyRules(String rules) {
        GameDriver game = GameDriver.mode("custom", "rules", rules, "garbageRows", "12");

        assertThat(game.rows()).hasSize(12).allMatch(row -> row.matches("X*\\.X*"));
        assertThat(game.now().piece()).isPresent();
    }

    @Test
    void rowsRiseAtTheChosenPaceUntilTheTimeLimitEndsTheGame() {
        Game game = GameDriver.setup(
                        "custom",
                        "goal",
                        "timed",
                        "seconds",
                        "10",
                        "gravity",
                        "none",
                        "garbageEvery",
                        "3",
                        "garbageRows",
                        "2")
                .gameStart(1)
                .newGame();
        long start = game.snapshot().startsAt();

        game.advanceTo(start + 3 * Time.SECOND - 1);
        assertThat(game.snapshot().board().height()).isEqualTo(2);
        game.advanceTo(start + 9 * Time.SECOND);
        assertThat(game.snapshot().board().height()).isEqualTo(5);
        assertThat(game.snapshot().remaining()).isEqualTo(Time.SECOND);
        game.advanceTo(start + 60 * Time.SECOND);
        assertThat(game.snapshot().outcome()).isEqualTo(Outcome.FINISHED);
        assertThat(game.snapshot().board().height()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"endless,0,0", "endless,25,4", "endless,100,0", "dig,0,0", "dig,75,4", "survive,50,4"})
    void messinessIsTheChanceThatTheGapMoves(String goal, int messiness, int tolerance) {
        GameSetup setup =
                GameDriver.setup("custom", "goal", goal, "garbageRows", "10", "messiness", Integer.toString(messiness));
        long moves = 0;
        for (int seed = 0; seed < 200; seed++) {
            List<Row> rows = setup.gameStart(seed).newGame().snapshot().board().rows();
            moves += IntStream.range(1, 10)
                    .filter(y -> !rows.get(y).equals(rows.get(y - 1)))
                    .count();
        }

        assertThat(100.0 * moves / (200 * 9)).isBetween((double) messiness - tolerance, (double) messiness + tolerance);
    }
}
