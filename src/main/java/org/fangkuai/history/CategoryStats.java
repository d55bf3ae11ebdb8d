package org.fangkuai.history;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.stats.Stat;

/**
 * A player's results in one category.
 *
 * @param categories all categories that have a game that counts
 * @param tops the best games by each of the category's metrics
 * @param latest the category's newest games that count, oldest first
 * @param accuracies the accuracy of each of these games that has been reviewed, by game id
 */
public record CategoryStats(
        List<LeaderboardKey> categories,
        Optional<LeaderboardKey> category,
        Map<Metric, List<HistoryEntry>> tops,
        List<HistoryEntry> latest,
        Map<Long, Double> accuracies) {

    public static final CategoryStats NONE =
            new CategoryStats(List.of(), Optional.empty(), Map.of(), List.of(), Map.of());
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
        Map<Metric, List<HistoryEntry>> tops = new HashMap<>();
        for (Metric metric : Metric.of(Modes.setupOf(shown.get()).spec())) {
            tops.put(metric, history.best(shown.get(), metric, BEST));
        }
        List<HistoryEntry> all = Stream.concat(
                        latest.stream(), tops.values().stream().flatMap(List::stream))
                .toList();
        return new CategoryStats(
                categories,
                shown,
                Map.copyOf(tops),
                List.copyOf(latest),
                history.reviews().accuracyOf(all));
    }

    /** The category's metrics, the main one first. */
    public List<Metric> metrics() {
        return category.map(shown -> Metric.of(Modes.setupOf(shown).spec()))
                .orElse(List.of(new Metric.Result(Stat.SCORE)));
    }

    public Stat stat() {
        return category.map(shown -> Modes.setupOf(shown).spec().ranking().stat())
                .orElse(Stat.SCORE);
    }

    /** The best games by the main metric. */
    public List<HistoryEntry> best() {
        return best(metrics().get(0));
    }

    public List<HistoryEntry> best(Metric metric) {
        return tops.getOrDefault(metric, List.of());
    }

    /** Returns a game's value, or empty if it has none, such as the accuracy of a game that was not reviewed. */
    public OptionalDouble value(Metric metric, HistoryEntry game) {
        if (metric instanceof Metric.Common common) {
            return switch (common) {
                case WINS -> OptionalDouble.of(game.ending() == Ending.FINISHED ? 1 : 0);
                case PPS -> game.counts().piecesPerSecond();
                case ACCURACY -> accuracy(game);
            };
        }
        return metric instanceof Metric.Figure figure ? game.figure(figure.stat()) : result(game);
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

    /** How each of the matches that were decided in the latest games ended. */
    public List<Ending> decidedMatches() {
        return latest.stream()
                .flatMap(game -> game.round().stream())
                .filter(round -> round.isNumbered() && round.matchEnding() != Ending.ABANDONED)
                .map(RoundResult::matchEnding)
                .toList();
    }

    public OptionalDouble accuracy(HistoryEntry game) {
        Double accuracy = accuracies.get(game.info().id());
        return accuracy == null ? OptionalDouble.empty() : OptionalDouble.of(accuracy);
    }

    public static OptionalDouble result(HistoryEntry game) {
        return Modes.setupOf(game.category()).spec().ranking().stat().ofResult(game.result());
    }
}
