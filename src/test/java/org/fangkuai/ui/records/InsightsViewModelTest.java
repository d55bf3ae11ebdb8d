package org.fangkuai.ui.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.Habit;
import org.fangkuai.coach.Insights;
import org.fangkuai.coach.Measure;
import org.fangkuai.coach.Reviewer;
import org.fangkuai.coach.Style;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.services.BackgroundReviews;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InsightsViewModelTest extends ViewModelTestBase {
    private final List<Replay> games =
            Stream.of(1, 2).map(seed -> Style.FLAT.play(seed, 15)).toList();
    private BackgroundReviews reviews;
    private InsightsViewModel model;

    @BeforeEach
    void show() {
        reviews = new BackgroundReviews(repository, tasks);
        model = new InsightsViewModel(repository, reviews);
        act(() -> {
            games.forEach(game -> repository.save(Recorder.resume(game.forkAt(game.length(), repository.newInfo()))
                    .finalReplay()));
            model.show(games.get(0).category());
        });
    }

    @Test
    void noGameIsReviewedUntilThatIsAllowed() {
        awaitReviews();

        assertThat(Language.EN.say(model.status().getValue())).isEqualTo("Reviewed 0 of your latest 2 games…");
    }

    @Test
    void theInsightsFillInAsTheGamesAreReviewed() {
        act(() -> reviews.setAllowed(true));
        awaitReviews();

        Insights insights = model.insights().getValue().insights();
        assertThat(Language.EN.say(model.status().getValue())).isEqualTo("Your latest 2 games");
        assertThat(insights.trend(Measure.ACCURACY).values())
                .containsExactlyInAnyOrderElementsOf(games.stream()
                        .map(game -> Reviewer.of(game).accuracy().orElseThrow())
                        .toList());
        assertThat(insights.habits()).extracting(Habit::fault).contains(Fault.BURNS);
    }

    private void awaitReviews() {
        for (int round = 0; round < 4 * games.size(); round++) {
            act(() -> {});
        }
    }
}
