package org.fangkuai.ui.records;

import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.history.Metric;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.ChoiceMenu;
import org.fangkuai.ui.controls.RowList;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/**
 * The two pages about one category. Both show a tile with the record of each metric, and under them either the top 10 or
 * the chart of the metric whose tile is chosen.
 */
public final class CategoryStatsController extends Controller {

    private static final double ROOM_FOR_TWO_ROWS = 380;
    private static final int MAX_LESSER_CHARTS = 3;

    private final RecordsViewModel model;
    private final Consumer<HistoryEntry> open;

    @FXML
    private Label categoryName;

    @FXML
    private ChoiceMenu categories;

    @FXML
    private Label played;

    @FXML
    private Region averageFigure;

    @FXML
    private Label averageTitle;

    @FXML
    private Label average;

    @FXML
    private Label latest;

    @FXML
    private MetricTiles tiles;

    @FXML
    private RowList<HistoryEntry> bestTen;

    @FXML
    private Region charts;

    @FXML
    private ProgressChart results;

    @FXML
    private Pane lesser;

    CategoryStatsController(Texts texts, RecordsViewModel model, Consumer<HistoryEntry> open) {
        super(texts);
        this.model = model;
        this.open = open;
    }

    RowList<HistoryEntry> list() {
        return bestTen;
    }

    void showCharts(boolean shown) {
        charts.setVisible(shown);
        bestTen.setVisible(!shown);
        draw();
    }

    @FXML
    private void initialize() {
        GameRowViews rows = new GameRowViews(texts);
        bestTen.setRows(
                texts,
                (game, index) ->
                        rows.ranked(model.stats().getValue(), model.metric().getValue(), game, index + 1));
        bestTen.setOnOpen(open);
        bestTen.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        tiles.follow(model, texts);
        Views.showWhile(model.stats().map(stats -> stats.latest().size() > 1), averageFigure);
        Views.showWhile(charts.heightProperty().greaterThan(ROOM_FOR_TWO_ROWS), lesser);

        Stream.of(model.stats(), model.metric(), texts.language())
                .forEach(source -> source.subscribe((before, now) -> show()));
        show();
    }

    private void show() {
        CategoryStats stats = model.stats().getValue();
        Metric metric = model.metric().getValue();
        categoryName.setText(stats.category().map(Formats::name).map(texts::say).orElse(""));
        categories.offer(
                stats.categories(), stats.category(), category -> texts.of(Formats.name(category)), model::show);
        played.setText(texts.say(model.played()));

        int games = stats.latest().size();
        latest.setText(
                games == 0
                        ? Formats.UNKNOWN
                        : texts.say(
                                MetricTexts.value(stats, metric, stats.latest().get(games - 1))));
        averageTitle.setText(texts.say(Message.of("records.average", Math.min(games, CategoryStats.AVERAGED))));
        average.setText(Formats.stat(metric.unit(), stats.average(games, game -> stats.value(metric, game))));

        // A finished review changes only the accuracies, and must not clear the selection.
        if (!bestTen.getItems().equals(stats.best(metric))) {
            bestTen.getItems().setAll(stats.best(metric));
        }
        bestTen.refresh();
        draw();
    }

    private void draw() {
        if (charts.isVisible()) {
            CategoryStats stats = model.stats().getValue();
            Metric chosen = model.metric().getValue();
            results.show(stats, chosen, texts.language().getValue());
            lesser.getChildren()
                    .setAll(stats.metrics().stream()
                            .filter(metric -> !metric.equals(chosen))
                            .limit(MAX_LESSER_CHARTS)
                            .map(metric -> lesserChart(stats, metric))
                            .toList());
        }
    }

    private Node lesserChart(CategoryStats stats, Metric metric) {
        ProgressChart chart = new ProgressChart();
        chart.setId(metric instanceof Metric.Common common ? Names.of(common) : null);
        chart.setMinWidth(0);
        chart.setPrefWidth(0);
        HBox.setHgrow(chart, Priority.ALWAYS);
        chart.show(stats, metric, texts.language().getValue());
        return chart;
    }
}
