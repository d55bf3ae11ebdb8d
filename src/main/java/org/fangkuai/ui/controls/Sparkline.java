package org.fangkuai.ui.controls;

import java.util.Collections;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.shape.Polyline;

/** A small line chart without axes, which fills its height with the range of its values. */
public final class Sparkline extends Region {
    private final Polyline line = new Polyline();
    private final List<Double> values;

    public Sparkline(List<Double> values) {
        this.values = values;
        getStyleClass().add("sparkline");
        line.getStyleClass().add("line");
        line.setManaged(false);
        getChildren().add(line);
    }

    @Override
    protected void layoutChildren() {
        double lowest = Collections.min(values);
        double range = Collections.max(values) - lowest;
        line.getPoints().clear();
        for (int index = 0; index < values.size(); index++) {
            double share = range == 0 ? 0.5 : (values.get(index) - lowest) / range;
            line.getPoints().addAll(getWidth() * index / Math.max(1, values.size() - 1), getHeight() * (1 - share));
        }
    }
}
