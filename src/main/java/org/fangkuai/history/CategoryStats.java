package org.fangkuai.history;

import java.util.EnumMap;
import org.fangkuai.replay.Figures;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.stats.Stat;

/**
 * A player's results in one category.
 *
 * @param categories all categories that have a game that counts
 * @param bestByFigure the best games by each figure that has records of its own
 * @param latest the category's newest games that count, oldest first
 * @param accuracies the accuracy of each of those games that has been reviewed, by game id
 */
public record CategoryStats(
        List<LeaderboardKey> categories,
        Optional<LeaderboardKey> category,
        List<HistoryEntry> best, Map<Stat, List<HistoryEntry>> bestByFigure,
        List<HistoryEntry> latest,
        Map<Long, Double> accuracies) {
    public static final CategoryStats NONE =
            new CategoryStats(List.of(), Optional.empty(), List.of(), Map.of(), List.of(), Map.of());
    public static final int AVERAGED = 12;

    private static final int BEST = 10;
    private static final int CHARTED = 200;

    /**
     * Loads the results for a category. If it has no games, another category is used, preferably one of the same mode.
     */
    public static CategoryStats in(History history, LeaderboardKey wanted) throws SQLException {
        List<LeaderboardKey> categories = history.categories().stream()
                .sorted(Comparator.comparing(category ->
                        Modes.RECORDED.indexOf(Modes.setupOf(category).mode())))
                .toList();
        Optional<LeaderboardKey> shown = categories.stream()
                .min(Comparator.comparing((LeaderboardKey category) -> !category.equals(wanted))
                        .thenComparing(category -> !category.mode().equals(wanted.mode())));
        if (shown.isEmpty()) {
            return NONE;
        }
        List<HistoryEntry> latest = new ArrayList<>(history.latest(shown.get(), CHARTED));
        Collections.reverse(latest);
Map<Stat, List<HistoryEntry>> bestByFigure = new EnumMap<>(Stat.class);
for (Stat figure : Figures.statsOf(Modes.setupOf(shown.get()).spec())) {
bestByFigure.put(figure, history.best(shown.get(), figure, BEST));
}
        return new CategoryStats(
                categories,
                shown,
                history.best(shown.get(), BEST), Map.copyOf(bestByFigure),
                List.copyOf(latest),
                history.reviews().accuracyOf(latest));
    }

    public Stat stat() {
        return category.map(shown -> Modes.setupOf(shown).spec().ranking().stat())
                .orElse(Stat.SCORE);
    }

    /**
     * Returns the mean of a statistic over the twelve games before index {@code end}, or over fewer if there are not
     * twelve.
     */
    public OptionalDouble average(int end, Function<HistoryEntry, OptionalDouble> stat) {
        return latest.subList(Math.max(0, end - AVERAGED), end).stream()
                .flatMapToDouble(game -> stat.apply(game).stream())
                .average();
    }

    public OptionalDouble accuracy(HistoryEntry game) {
        Double accuracy = accuracies.get(game.info().id());
        return accuracy == null ? OptionalDouble.empty() : OptionalDouble.of(accuracy);
    }

    public static OptionalDouble result(HistoryEntry game) {
        return Modes.setupOf(game.category()).spec().ranking().stat().ofResult(game.result());
    }
}
