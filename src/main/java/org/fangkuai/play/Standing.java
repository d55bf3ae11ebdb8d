package org.fangkuai.play;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.fangkuai.mode.Category;
import org.fangkuai.mode.Figure;
import org.fangkuai.mode.Modes;
import org.fangkuai.storage.History;
import org.fangkuai.storage.PastGame;

/**
 * A player's record in one category.
 *
 * @param categories all that have a ranked game
 * @param latest its newest ranked games, oldest first
 * @param accuracies of those that have been reviewed, by their ids
 */
public record Standing(
        List<Category> categories,
        Optional<Category> category,
        List<PastGame> best,
        List<PastGame> latest,
        Map<Long, Double> accuracies) {
    public static final Standing NONE = new Standing(List.of(), Optional.empty(), List.of(), List.of(), Map.of());
    public static final int AVERAGED = 12;

    private static final int BEST = 10;
    private static final int CHARTED = 200;

    /** If the wanted category has no games, another stands in: one of the same mode, if there is one. */
    public static Standing in(History history, Category wanted) throws SQLException {
        List<Category> categories = history.categories().stream()
                .sorted(Comparator.comparing(
                        category -> Modes.ALL.indexOf(category.setup().mode())))
                .toList();
        Optional<Category> shown = categories.stream()
                .min(Comparator.comparing((Category category) -> !category.equals(wanted))
                        .thenComparing(category -> !category.mode().equals(wanted.mode())));
        if (shown.isEmpty()) {
            return NONE;
        }
        List<PastGame> latest = new ArrayList<>(history.latest(shown.get(), CHARTED));
        Collections.reverse(latest);
        return new Standing(
                categories,
                shown,
                history.best(shown.get(), BEST),
                List.copyOf(latest),
                history.reviews().accuracyOf(latest));
    }

    public Figure figure() {
        return category.map(shown -> shown.setup().plan().objective().figure()).orElse(Figure.SCORE);
    }

    /** The mean of a figure over the twelve latest games that end before an index, or as many as there are. */
    public OptionalDouble average(int end, Function<PastGame, OptionalDouble> figure) {
        return latest.subList(Math.max(0, end - AVERAGED), end).stream()
                .flatMapToDouble(game -> figure.apply(game).stream())
                .average();
    }

    public OptionalDouble accuracy(PastGame game) {
        Double accuracy = accuracies.get(game.signature().id());
        return accuracy == null ? OptionalDouble.empty() : OptionalDouble.of(accuracy);
    }

    public static OptionalDouble result(PastGame game) {
        return game.result().stream().asDoubleStream().findAny();
    }
}
