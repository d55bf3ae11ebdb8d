package org.fangkuai.ui.records;

import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.history.CategoryStats;
import org.fangkuai.history.Metric;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A tile for each metric of a category, with its record. Choosing a tile ranks and charts the games by its metric. */
public final class MetricTiles extends HBox {

    private final ToggleGroup group = new ToggleGroup();
    private List<Metric> shown = List.of();

    void follow(RecordsViewModel model, Texts texts) {
        model.stats().map(CategoryStats::metrics).subscribe(metrics -> {
            shown = metrics;
            group.getToggles().clear();
            getChildren()
                    .setAll(metrics.stream()
                            .map(metric -> tile(metric, model, texts))
                            .toList());
            select(model.metric().getValue());
        });
        model.metric().subscribe(this::select);
    }

    private void select(Metric metric) {
        if (shown.contains(metric)) {
            group.selectToggle(group.getToggles().get(shown.indexOf(metric)));
        }
    }

    private Node tile(Metric metric, RecordsViewModel model, Texts texts) {
        Label name = Views.label(texts.of(MetricTexts.name(metric)), "name");
        name.setGraphic(new FontIcon(Feather.AWARD));
        Label record = Views.label(
                texts.of(() -> MetricTexts.record(model.stats().getValue(), metric), model.stats()), "number");

        // A radio button cannot be left unselected, and the arrow keys move within its group.
        RadioButton tile = new RadioButton();
        tile.getStyleClass().setAll("card", "metric-tile");
        tile.setGraphic(new VBox(name, record));
        tile.setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        tile.accessibleTextProperty().bind(Bindings.concat(name.textProperty(), " ", record.textProperty()));
        MetricTexts.explanation(metric).ifPresent(text -> Views.explain(tile, texts.of(text)));
        tile.setToggleGroup(group);
        tile.selectedProperty().subscribe((before, selected) -> {
            if (selected) {
                model.choose(metric);
            }
        });
        tile.setMinWidth(USE_PREF_SIZE);
        tile.setMaxWidth(Double.MAX_VALUE);
        setHgrow(tile, Priority.ALWAYS);
        return tile;
    }
}
