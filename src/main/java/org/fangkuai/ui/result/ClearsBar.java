package org.fangkuai.ui.result;

import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.session.result.GameTrace;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** A bar that is shared out by the lines of each kind of clear, with the number of such clears under it. */
public final class ClearsBar extends VBox {
    /** Each kind gets this share of all lines on top of its own, so that a rare one can be seen. */
    private static final double MIN_SHARE = 0.025;

    private final Label heading = new Label();
    private final Label summary = new Label();
    private final GridPane bar = new GridPane();
    private final FlowPane legend = new FlowPane();

    public ClearsBar() {
        getStyleClass().add("result-part");
        heading.getStyleClass().add("heading");
        heading.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(heading, Priority.ALWAYS);
        summary.getStyleClass().add("hint");
        HBox top = new HBox(heading, summary);
        top.getStyleClass().add("result-legend");
        bar.getStyleClass().add("clears");
        legend.getStyleClass().add("result-legend");
        getChildren().addAll(top, bar, legend);
    }

    void setSummary(ObservableValue<String> text) {
        summary.textProperty().bind(text);
    }

    void show(Texts texts, List<GameTrace.Clears> kinds) {
        heading.textProperty().bind(texts.of("result.clears"));
        bar.getChildren().clear();
        bar.getColumnConstraints().clear();
        // An empty label keeps the legend's height until the clears are known.
        legend.getChildren().setAll(kinds.isEmpty() ? List.of(Views.label(" ", "hint")) : List.of());
        double lines = kinds.stream().mapToInt(GameTrace.Clears::lines).sum();
        for (GameTrace.Clears clears : kinds) {
            String name = Names.of(clears.kind());
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * (clears.lines() / lines + MIN_SHARE));
            bar.getColumnConstraints().add(column);
            bar.addRow(0, Swatches.patch(name));
            Label count = Swatches.label(name);
            count.textProperty().bind(texts.of("result.kind." + name, clears.count()));
            legend.getChildren().add(count);
        }
    }
}
