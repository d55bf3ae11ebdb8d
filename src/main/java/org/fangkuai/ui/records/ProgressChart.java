package org.fangkuai.ui.records;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.util.StringConverter;
import javafx.util.converter.NumberStringConverter;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.Metric;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;

/** A chart of one statistic for the latest games, with a dot for each game and a line for the running average. The line breaks at a game without a value. */
public final class ProgressChart extends LineChart<Number, Number> {
    private static final int MAX_DATES = 4;

    public ProgressChart() {
        super(new NumberAxis(), new NumberAxis());
        setAnimated(false);
        setLegendVisible(false);
        setVerticalGridLinesVisible(false);
        setMinHeight(0);
        accessibleTextProperty().bind(titleProperty());
        Stream.of(gameAxis(), valueAxis()).forEach(axis -> axis.setMinorTickVisible(false));
        gameAxis().setAutoRanging(false);
        valueAxis().setAutoRanging(false);
    }

    void show(CategoryStats stats, Metric metric, Language language) {
        ChartPoints points = ChartPoints.of(stats, metric);
        boolean awaitsReviews =
                metric == Metric.Common.ACCURACY && points.dots().isEmpty();
        setTitle(language.say(awaitsReviews ? Message.of("records.noAccuracy") : MetricTexts.name(metric)));

        AxisScale scale = points.scale(metric.unit());
        valueAxis().setLowerBound(scale.lower());
        valueAxis().setUpperBound(scale.upper());
        valueAxis().setTickUnit(scale.step());
        valueAxis().setTickLabelFormatter(labels(tick -> scale.label(tick, metric.unit())));

        List<HistoryEntry> games = stats.latest();
        int step = Math.max(1, (int) Math.ceil((games.size() - 1.0) / MAX_DATES));
        gameAxis().setUpperBound(Math.max(1, games.size() - 1));
        gameAxis().setTickUnit(step);
        gameAxis().setTickLabelFormatter(labels(tick -> ChartPoints.dayAt(games, (int) tick, step, language)));

        getData()
                .setAll(Stream.concat(Stream.of(points.dots()), points.lines().stream())
                        .map(ProgressChart::series)
                        .toList());
    }

    private static Series<Number, Number> series(List<ChartPoints.Point> points) {
        Series<Number, Number> series = new Series<>();
        points.forEach(point -> series.getData().add(new Data<>(point.game(), point.value())));
        return series;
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
