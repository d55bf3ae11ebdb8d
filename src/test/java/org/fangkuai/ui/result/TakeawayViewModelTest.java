package org.fangkuai.ui.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.coach.Cost;
import org.fangkuai.coach.Fault;
import org.fangkuai.coach.GameReport;
import org.fangkuai.coach.Habit;
import org.fangkuai.coach.Insights;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.replay.Replay;
import org.fangkuai.testing.Games;
import org.fangkuai.text.Language;
import org.fangkuai.ui.ViewModelTestBase;
import org.fangkuai.ui.services.BackgroundReviews;
import org.fangkuai.ui.services.BackgroundTasks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TakeawayViewModelTest extends ViewModelTestBase {
    private static final Replay POOR = Games.dropped(1, "", 4);

    private int backgroundReviews;
    private BackgroundReviews reviews;
    private TakeawayViewModel model;

    @BeforeEach
    void endAGame() {
        reviews = new BackgroundReviews(repository, new BackgroundTasks(work -> backgroundReviews++));
        model = new TakeawayViewModel(reviews, repository, tasks, notices);
        act(() -> {
            repository.save(POOR);
            model.show(Optional.of(POOR));
        });
    }

    @Test
    void theGameIsReviewedOnceWhenTheWindowIsIdle() {
        assertThat(model.advice().getValue()).isEmpty();
        act(() -> reviews.setAllowed(true));

        Advice advice = model.advice().getValue().orElseThrow();
        assertThat(Language.EN.say(advice.sentence())).startsWith("What cost you most was");
        assertThat(advice.retry().orElseThrow().playedMove())
                .isEqualTo(advice.example().orElseThrow().playedMove());
        assertThat(model.accuracy().getValue().orElseThrow()).isBetween(0.0, 0.9);
        List<HistoryEntry> unreviewed = new ArrayList<>();
        act(() -> repository.search(history -> history.reviews().unreviewed(), unreviewed::addAll));
        assertThat(unreviewed).isEmpty();
        assertThat(backgroundReviews).isZero();
    }

    @Test
    void aNewGameCancelsTheReviewAndLeavesItToTheBackground() {
        actBeforeTheAnswers(() -> {
            reviews.setAllowed(true);
            model.show(Optional.empty());
        });

        assertThat(model.progress().getValue()).isEqualTo(0.0);
        assertThat(model.advice().getValue()).isEmpty();
        assertThat(backgroundReviews).isEqualTo(1);
    }

    @Test
    void aHabitIsCountedOverTheReviewedGames() {
        act(() -> reviews.setAllowed(true));
        Advice advice = model.advice().getValue().orElseThrow();
        GameReport with = report(advice.fault().orElseThrow());
        GameReport without = report(Fault.BREAKS_COMBO);

        assertThat(Language.EN.say(advice.detail(new Insights(List.of(with, without, with)))))
                .endsWith("It has cost you in 2 of 3 games.");
        assertThat(Language.EN.say(advice.detail(new Insights(List.of(with, without)))))
                .matches("Here is move [1-4]\\.");
    }

    private static GameReport report(Fault fault) {
        return new GameReport(
                Games.report(1).measures(), List.of(new Habit(fault, 1, new Cost(1, Cost.Unit.POINTS))), List.of());
    }
}
