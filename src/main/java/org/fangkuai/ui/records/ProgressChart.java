package org.fangkuai.ui.records;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.util.StringConverter;
import javafx.util.converter.NumberStringConverter;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Language;
import org.fangkuai.ui.i18n.Formats;

/** A chart of one statistic for the latest games, with a dot for each game and a line for the running average. */
public final class ProgressChart extends LineChart<Number, Number> {
    private static final int MAX_DATES = 6;

    public ProgressChart() {
        super(new NumberAxis(), new NumberAxis());
        setAnimated(false);
        setLegendVisible(false);
        setVerticalGridLinesVisible(false);
        setMinHeight(0);
        accessibleTextProperty().bind(titleProperty());
        Stream.of(gameAxis(), valueAxis()).forEach(axis -> axis.setMinorTickVisible(false));
        gameAxis().setAutoRanging(false);
        valueAxis().setForceZeroInRange(false);
    }

    void show(CategoryStats stats, Stat.Unit unit, Function<HistoryEntry, OptionalDouble> valueOf, Language language) {
        List<HistoryEntry> games = stats.latest();
        Series<Number, Number> dots = new Series<>();
        Series<Number, Number> average = new Series<>();
        for (int index = 0; index < games.size(); index++) {
            int at = index;
            valueOf.apply(games.get(at)).ifPresent(value -> dots.getData().add(new Data<>(at, value)));
            stats.average(at + 1, valueOf).ifPresent(value -> average.getData().add(new Data<>(at, value)));
        }
        valueAxis().setAutoRanging(unit != Stat.Unit.SHARE);
        if (unit == Stat.Unit.SHARE) {
            valueAxis().setUpperBound(1);
            valueAxis().setTickUnit(0.25);
        }
        gameAxis().setUpperBound(Math.max(1, games.size() - 1));
        gameAxis().setTickUnit(Math.max(1, Math.ceil((games.size() - 1.0) / MAX_DATES)));
        gameAxis()
                .setTickLabelFormatter(labels(at -> at < games.size()
                        ? Formats.date(
                                language, "format.day", games.get((int) at).info())
                        : ""));
        valueAxis()
                .setTickLabelFormatter(labels(value -> Formats.stat(
                        unit == Stat.Unit.MILLISECONDS ? Stat.Unit.TENTHS : unit,
                        OptionalDouble.of(Math.max(0, value)))));
        getData().setAll(List.of(dots, average));
    }

    private NumberAxis gameAxis() {
        return (NumberAxis) getXAxis();
    }

    private NumberAxis valueAxis() {
        return (NumberAxis) getYAxis();
    }

    private static StringConverter<Number> labels(DoubleFunction<String> label) {
        return new NumberStringConverter() {
            @Override
            public String toString(Number value) {
                return label.apply(value.doubleValue());
            }
        };
    }
}
