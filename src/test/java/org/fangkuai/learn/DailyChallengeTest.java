package org.fangkuai.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Handling;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DailyChallengeTest {
    /** Players of different versions must get the same game, so these may never change. */
    @ParameterizedTest
    @CsvSource({
        "20000, dig 1 20000 rows=18",
        "20001, sprint 1 20001 rows=40",
        "20002, dig 1 20002 rows=10",
        "20004, dig 1 20004 rows=18"
    })
    void theDayDecidesTheGame(long day, String category) {
        assertThat(DailyChallenge.of(day).category().key()).isEqualTo(category);
    }

    @Test
    void everyoneGetsTheSameBoardAndPiecesAndTomorrowOthers() {
        assertThat(start(20_000, 1)).isEqualTo(start(20_000, 2)).isNotEqualTo(start(20_004, 1));
    }

    private static List<Object> start(long day, long ownSeed) {
        Snapshot game = DailyChallenge.of(day)
                .setup(Handling.DEFAULT)
                .gameStart(ownSeed)
                .newGame()
                .snapshot();
        return List.of(game.board(), game.previews());
    }
}
