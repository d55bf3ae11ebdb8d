package org.fangkuai.ui.records;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.HistoryEntry;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Language;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The two pages about one category. Both show its statistics, above either the top 10 or the charts. */
public final class CategoryStatsController extends Controller {
    private static final double ROOM_FOR_TWO_CHARTS = 360;

    private final RecordsViewModel model;
    private final Consumer<HistoryEntry> open;

    @FXML
    private ComboBox<LeaderboardKey> categories;

    @FXML
    private Label best;

    @FXML
    private Label averageTitle;

    @FXML
    private Label average;

    @FXML
    private Label latest;

    @FXML
    private TableView<HistoryEntry> bestTen;

    @FXML
    private Region charts;

    @FXML
    private ProgressChart results;

    @FXML
    private Node lesser;

    @FXML
    private ProgressChart pace;

    @FXML
    private ProgressChart accuracy;

    CategoryStatsController(Texts texts, RecordsViewModel model, Consumer<HistoryEntry> open) {
        super(texts);
        this.model = model;
        this.open = open;
    }

    TableView<HistoryEntry> table() {
        return bestTen;
    }

    void showCharts(boolean shown) {
        charts.setVisible(shown);
        bestTen.setVisible(!shown);
        draw();
    }

    @FXML
    private void initialize() {
        GameColumns.attach(bestTen, texts, open, row -> {});
        Pickers.label(categories, category -> texts.of(Formats.name(category)));
        categories.valueProperty().subscribe((before, chosen) -> {
            if (chosen != null
                    && !Optional.of(chosen).equals(model.stats().getValue().category())) {
                model.show(chosen);
            }
        });
        Views.showWhile(charts.heightProperty().greaterThan(ROOM_FOR_TWO_CHARTS), lesser);
        model.stats().subscribe(this::show);
        texts.language().subscribe((before, language) -> draw());
    }

    private void show(CategoryStats stats) {
        if (!categories.getItems().equals(stats.categories())) {
            categories.setValue(null);
            categories.getItems().setAll(stats.categories());
        }
        categories.setValue(stats.category().orElse(null));
        int games = stats.latest().size();
        Stat stat = stats.stat();
        best.setText(Formats.stat(
                stat,
                stats.best().isEmpty()
                        ? OptionalLong.empty()
                        : stats.best().get(0).result()));
        latest.setText(Formats.stat(
                stat,
                games == 0
                        ? OptionalLong.empty()
                        : stats.latest().get(games - 1).result()));
        averageTitle.textProperty().bind(texts.of("records.average", Math.min(games, CategoryStats.AVERAGED)));
        average.setText(Formats.stat(stat, stats.average(games, CategoryStats::result)));
        // A finished review changes only the accuracies, and must not clear the selection.
        if (!bestTen.getItems().equals(stats.best())) {
            bestTen.getItems().setAll(stats.best());
        }
        draw();
    }

    private void draw() {
        if (charts.isVisible()) {
            CategoryStats stats = model.stats().getValue();
            Language language = texts.language().getValue();
            results.setTitle(language.say(Formats.name(stats.stat() == Stat.STOPWATCH ? Stat.TIME : stats.stat())));
            results.show(stats, stats.stat().unit(), CategoryStats::result, language);
            pace.show(stats, Stat.Unit.RATE, game -> game.counts().piecesPerSecond(), language);
            accuracy.setTitle(language.say(stats.accuracies().isEmpty() ? "records.noAccuracy" : "records.accuracy"));
            accuracy.show(stats, Stat.Unit.SHARE, stats::accuracy, language);
        }
    }
}
