package org.fangkuai.ui.result;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;
import javafx.scene.shape.Polyline;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;

/** The pace of a game as a line over time, beside that of the game which it is compared with. */
public final class PaceChart extends VBox {
    private final Label heading = new Label();
    private final Label own = Swatches.label("own");
    private final Label other = Swatches.label("other");
    private final Plot plot = new Plot();

    public PaceChart() {
        getStyleClass().add("result-part");
        heading.getStyleClass().add("heading");
        heading.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(heading, Priority.ALWAYS);
        HBox legend = new HBox(heading, own, other);
        legend.getStyleClass().add("result-legend");
        setVgrow(plot, Priority.ALWAYS);
        getChildren().addAll(legend, plot);
    }

    void show(Texts texts, PaceLines lines, Message ownName) {
        heading.textProperty().bind(texts.of("result.pace"));
        own.textProperty().bind(texts.of(ownName));
        other.textProperty().bind(texts.of(lines.otherName().orElse(Message.NONE)));
        Stream.of(own, other)
                .forEach(label -> label.setVisible(lines.otherName().isPresent()));
        plot.show(lines);
    }

    /** The two lines, with the ends of the scale written at their left. */
    private static final class Plot extends Region {
        /** The scale ends at whole tenths, and spans at least this many, so that a steady pace looks steady. */
        private static final int MIN_TENTHS = 4;

        private final Polygon area = new Polygon();
        private final Polyline ownLine = new Polyline();
        private final Polyline otherLine = new Polyline();
        private final Label top = new Label();
        private final Label bottom = new Label();
        private PaceLines lines = PaceLines.NONE;
        private double lowest;
        private double highest;

        Plot() {
            getStyleClass().add("plot");
            area.getStyleClass().add("area");
            ownLine.getStyleClass().add("own");
            otherLine.getStyleClass().add("other");
            Stream.of(top, bottom).forEach(label -> label.getStyleClass().addAll("number", "scale"));
            getChildren().addAll(area, otherLine, ownLine, top, bottom);
            Stream.of(area, otherLine, ownLine).forEach(shape -> shape.setManaged(false));
        }

        void show(PaceLines shown) {
            lines = shown;
            DoubleSummaryStatistics tenths = Stream.concat(shown.own().stream(), shown.other().stream())
                    .mapToDouble(rate -> 10 * rate)
                    .summaryStatistics();
            double spare = Math.max(0, MIN_TENTHS - (tenths.getMax() - tenths.getMin())) / 2;
            lowest = Math.max(0, Math.floor(tenths.getMin() - spare)) / 10;
            highest = Math.ceil(tenths.getMax() + spare) / 10;
            top.setText(shown.own().isEmpty() ? "" : String.format(Locale.ROOT, "%.1f", highest));
            bottom.setText(shown.own().isEmpty() ? "" : String.format(Locale.ROOT, "%.1f", lowest));
            requestLayout();
        }

        @Override
        protected void layoutChildren() {
            top.autosize();
            bottom.autosize();
            double floor = getHeight() - snappedBottomInset();
            top.relocate(snappedLeftInset(), snapPositionY(snappedTopInset() - top.getHeight() / 2));
            bottom.relocate(snappedLeftInset(), snapPositionY(floor - bottom.getHeight() / 2));
            double left = 2 * snappedLeftInset() + top.getWidth();
            draw(ownLine, lines.own(), left, floor);
            draw(otherLine, lines.other(), left, floor);
            area.getPoints().setAll(ownLine.getPoints());
            if (!lines.own().isEmpty()) {
                area.getPoints().addAll(getWidth() - snappedRightInset(), floor, left, floor);
            }
        }

        private void draw(Polyline line, List<Double> rates, double left, double floor) {
            double step = (getWidth() - snappedRightInset() - left)
                    / Math.max(1, lines.own().size() - 1);
            line.getPoints().clear();
            for (int index = 0; index < rates.size(); index++) {
                double share = (rates.get(index) - lowest) / (highest - lowest);
                line.getPoints().addAll(left + index * step, floor - share * (floor - snappedTopInset()));
            }
        }
    }
}
