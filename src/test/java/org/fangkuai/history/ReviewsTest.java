package org.fangkuai.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.fangkuai.testing.Games;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ReviewsTest {
    private final HistoryEntry game = HistoryEntry.of(Games.dropped(1, "", 8), "game.fkr");
    private History history;
    private Reviews reviews;

    @BeforeEach
    void open() throws SQLException {
        history = History.inMemory();
        history.add(List.of(game));
        reviews = history.reviews();
    }

    @AfterEach
    void close() throws SQLException {
        history.close();
    }

    @Test
    void aReportIsReadAsItWasStored() throws SQLException {
        reviews.add(1, Games.report(0.7), List.of());

        assertThat(reviews.reportOf(game)).contains(Games.report(0.7));
        assertThat(reviews.unreviewed()).isEmpty();
    }

    @Test
    void theReviewOfAnEarlierCoachIsRedoneAndKeepsWhatWasPractised() throws SQLException {
        reviews.add(1, 0.5, List.of(2, 3, 4));
        reviews.practised(1, 2, true);
        reviews.practised(1, 3, false);
        assertThat(reviews.unreviewed()).containsExactly(game);

        reviews.add(1, Games.report(0.7), List.of(2, 5));

        assertThat(reviews.due()).extracting(Reviews.Due::move).containsExactly(3, 5);
        assertThat(reviews.accuracyOf(List.of(game))).containsEntry(1L, 0.7);
    }
}
