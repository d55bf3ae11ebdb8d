package org.fangkuai.ui.paint;

import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import org.fangkuai.ui.theme.Appearance;

/** Explains the marks of a review. Each sample is painted by the painter of the board. */
public final class MarkLegend extends HBox {
    public MarkLegend() {
        getStyleClass().add("mark-legend");
    }

    /** Adds a sample, which is the part of a mark that lies in the bottom left cell. */
    public void add(
            ObservableValue<Mark> mark, ObservableValue<String> meaning, ObservableValue<Appearance> appearance) {
        CanvasPane sample = new CanvasPane();
        sample.getChildren().add(new Canvas());
        sample.getStyleClass().add("sample");
        sample.show(mark.flatMap(shown -> appearance.map(look -> Map.entry(shown, look))), (canvas, surface, shown) -> {
            CellPainter cells = new CellPainter(
                    surface.clear(canvas), surface, new BlockColours(shown.getValue(), 0), surface.height());
            new MarkPainter(cells, new CellGrid(1, surface.height())).paint(shown.getKey());
        });
        Label label = new Label("", sample);
        label.textProperty().bind(meaning);
        label.getStyleClass().add("hint");
        getChildren().add(label);
    }
}
