package org.fangkuai.coach;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What several games have in common.
 *
 * @param games oldest first
 */
public record Insights(List<GameReport> games) {
    /** A change is worth naming only if each half has two games. */
    private static final int MIN_GAMES_FOR_A_CHANGE = 4;

    /** One measure of each game that has it, oldest first. */
    public record Trend(Measure measure, List<Double> values) {
        /** The mean of the later half of the games, or of all of them if they are few. */
        public OptionalDouble recent() {
            return mean(values.subList(middle(), values.size()));
        }

        /** The mean of the earlier half. */
        public OptionalDouble earlier() {
            return mean(values.subList(0, middle()));
        }

        private int middle() {
            return values.size() < MIN_GAMES_FOR_A_CHANGE ? 0 : values.size() / 2;
        }

        private static OptionalDouble mean(List<Double> some) {
            return some.stream().mapToDouble(Double::doubleValue).average();
        }
    }

    /** How an opener has gone. The attack is the mean of its attempts. */
    public record OpenerStats(String id, int begun, int finished, double attack) {}

    public Insights {
        games = List.copyOf(games);
    }

    public Trend trend(Measure measure) {
        return new Trend(
                measure,
                games.stream()
                        .flatMap(game -> Stream.ofNullable(game.measures().get(measure)))
                        .toList());
    }

    /** The kinds of mistake in all games together, the costliest first. */
    public List<Habit> habits() {
        return Habit.merge(games.stream().flatMap(game -> game.habits().stream()));
    }

    /** The openers, the most played first. */
    public List<OpenerStats> openers() {
        return games.stream()
                .flatMap(game -> game.openers().stream())
                .collect(Collectors.groupingBy(GameReport.OpenerUse::id, TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(uses -> new OpenerStats(
                        uses.get(0).id(),
                        uses.size(),
                        (int) uses.stream()
                                .filter(GameReport.OpenerUse::finished)
                                .count(),
                        uses.stream()
                                .mapToInt(GameReport.OpenerUse::attack)
                                .average()
                                .orElseThrow()))
                .sorted(Comparator.comparingInt(stats -> -stats.begun))
                .toList();
    }
}
