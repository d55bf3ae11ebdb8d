package org.fangkuai.ui.records;

import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.fangkuai.coach.Insights;
import org.fangkuai.coach.Measure;
import org.fangkuai.text.Names;
import org.fangkuai.ui.controls.Sparkline;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** One measure over the latest games: its recent mean, how that has changed, and a line through the games. */
final class TrendCard extends VBox {
    private static final PseudoClass IMPROVED = PseudoClass.getPseudoClass("improved");

    TrendCard(Insights.Trend trend, Texts texts) {
        getStyleClass().addAll("card", "trend");
        Measure measure = trend.measure();
        String recent = Formats.stat(measure.unit(), trend.recent());
        String earlier = Formats.stat(measure.unit(), trend.earlier());
        Label change = Views.label("", "hint", "change");
        if (trend.earlier().isPresent()) {
            boolean same = recent.equals(earlier);
            boolean rose = trend.recent().orElseThrow() > trend.earlier().orElseThrow();
            change.textProperty().bind(same ? texts.of("insights.same") : texts.of("insights.was", earlier));
            change.pseudoClassStateChanged(IMPROVED, !same && rose == measure.isHigherBetter());
        }
        getChildren()
                .addAll(
                        Views.label(texts.of(measure.label()), "heading"),
                        Views.label(recent, "number"),
                        change,
                        new Sparkline(trend.values()));
        Views.explain(this, texts.of("insights.explain." + Names.of(measure)));
        HBox.setHgrow(this, Priority.ALWAYS);
    }
}
