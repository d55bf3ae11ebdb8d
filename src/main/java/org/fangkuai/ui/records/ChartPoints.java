package org.fangkuai.ui.records;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.IntFunction;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.Metric;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Language;
import org.fangkuai.ui.i18n.Formats;

/**
 * What a chart shows of one metric.
 *
 * @param dots the value of each game that has one
 * @param lines the running average, in a piece for each run of games that have a value
 */
record ChartPoints(List<Point> dots, List<List<Point>> lines) {

    /** {@code game} is an index into the latest games. */
    record Point(int game, double value) {}

    static ChartPoints of(CategoryStats stats, Metric metric) {
        List<Point> dots = new ArrayList<>();
        List<List<Point>> lines = new ArrayList<>();
        for (int index = 0; index < stats.latest().size(); index++) {
            OptionalDouble value = stats.value(metric, stats.latest().get(index));
            if (value.isPresent()) {
                if (dots.isEmpty() || dots.get(dots.size() - 1).game() < index - 1) {
                    lines.add(new ArrayList<>());
                }
                dots.add(new Point(index, value.getAsDouble()));
                double average = stats.average(index + 1, game -> stats.value(metric, game))
                        .orElseThrow();
                lines.get(lines.size() - 1).add(new Point(index, average));
            }
        }
        return new ChartPoints(dots, lines);
    }

    AxisScale scale(Stat.Unit unit) {
        DoubleSummaryStatistics values = dots.stream().mapToDouble(Point::value).summaryStatistics();
        return dots.isEmpty() ? AxisScale.of(0, 0, unit) : AxisScale.of(values.getMin(), values.getMax(), unit);
    }

    /** Returns the label of a tick of the axis of games. A day is named only at its first tick. */
    static String dayAt(List<HistoryEntry> games, int index, int step, Language language) {
        IntFunction<String> day =
                game -> Formats.date(language, "format.day", games.get(game).info());
        boolean named = index < games.size()
                && index % step == 0
                && (index == 0 || !day.apply(index).equals(day.apply(index - step)));
        return named ? day.apply(index) : "";
    }
}
