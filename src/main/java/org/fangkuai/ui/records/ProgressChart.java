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

/** One figure of the latest games, a dot for each, with a line for their running average. */
public final class ProgressChart extends LineChart<Number, Number> {
    private static final int MAX_DATES = 6;

    public ProgressChart() {
        super(new NumberAxis(), new NumberAxis());
        setAnimated(false);
        setLegendVisible(false);
        setVerticalGridLinesVisible(false);
        setMinHeight(0);
        accessibleTextProperty().bind(titleProperty());
        Stream.of(across(), up()).forEach(axis -> axis.setMinorTickVisible(false));
        across().setAutoRanging(false);
        up().setForceZeroInRange(false);
    }

    void show(CategoryStats stats, Stat.Unit unit, Function<HistoryEntry, OptionalDouble> valueOf, Language language) {
        List<HistoryEntry> games = stats.latest();
        Series<Number, Number> each = new Series<>();
        Series<Number, Number> average = new Series<>();
        for (int index = 0; index < games.size(); index++) {
            int at = index;
            valueOf.apply(games.get(at)).ifPresent(value -> each.getData().add(new Data<>(at, value)));
            stats.average(at + 1, valueOf).ifPresent(value -> average.getData().add(new Data<>(at, value)));
        }
        up().setAutoRanging(unit != Stat.Unit.SHARE);
        if (unit == Stat.Unit.SHARE) {
            up().setUpperBound(1);
            up().setTickUnit(0.25);
        }
        across().setUpperBound(Math.max(1, games.size() - 1));
        across().setTickUnit(Math.max(1, Math.ceil((games.size() - 1.0) / MAX_DATES)));
        across().setTickLabelFormatter(labels(at -> at < games.size()
                ? Formats.date(language, "format.day", games.get((int) at).info())
                : ""));
        up().setTickLabelFormatter(labels(value -> Formats.stat(
                unit == Stat.Unit.MILLISECONDS ? Stat.Unit.TENTHS : unit, OptionalDouble.of(Math.max(0, value)))));
        getData().setAll(List.of(each, average));
    }

    private NumberAxis across() {
        return (NumberAxis) getXAxis();
    }

    private NumberAxis up() {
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
