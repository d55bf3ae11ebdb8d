package org.fangkuai.ui.records;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.history.CategoryInsights;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.text.Message;
import org.fangkuai.ui.services.BackgroundReviews;
import org.fangkuai.ui.services.GameRepository;

/** The view model of the Insights page. While it is shown, the games that it lacks are reviewed first. */
public final class InsightsViewModel {
    private final GameRepository repository;
    private final BackgroundReviews reviews;
    private final ObjectProperty<CategoryInsights> insights = new SimpleObjectProperty<>(CategoryInsights.NONE);
    private Optional<LeaderboardKey> wanted = Optional.empty();

    public InsightsViewModel(GameRepository repository, BackgroundReviews reviews) {
        this.repository = repository;
        this.reviews = reviews;
        repository.changes().subscribe((before, now) -> reload());
    }

    ObservableValue<CategoryInsights> insights() {
        return insights;
    }

    /** Says how many games the insights come from, and how many are still to be reviewed. */
    ObservableValue<Message> status() {
        return insights.map(shown -> shown.unreviewed().isEmpty()
                ? Message.of("insights.games", shown.insights().games().size())
                : Message.of(
                        "insights.reviewing",
                        shown.insights().games().size(),
                        shown.insights().games().size() + shown.unreviewed().size()));
    }

    void show(LeaderboardKey category) {
        wanted = Optional.of(category);
        reload();
    }

    void hide() {
        wanted = Optional.empty();
        reviews.prefer(List.of());
    }

    private void reload() {
        wanted.ifPresent(category -> repository.search(history -> CategoryInsights.in(history, category), found -> {
            insights.set(found);
            reviews.prefer(wanted.isPresent() ? found.unreviewed() : List.of());
        }));
    }
}
