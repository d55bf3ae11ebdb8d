package org.fangkuai.ui.review;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.Review;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** How a game's moves are graded: a bar with each grade's share, and under it the counts of the poor ones. */
public final class GradeSummary extends VBox {

    private static final List<Grade> IN_THE_BAR =
            List.of(Grade.BEST, Grade.GOOD, Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER);

    void show(ObservableValue<Review> review, Texts texts) {
        HBox counts = new HBox();
        counts.getStyleClass().add("grade-counts");
        IN_THE_BAR.stream()
                .filter(grade -> !grade.isGoodOrBest())
                .forEach(grade -> counts.getChildren().add(count(grade, review, texts)));

        GridPane bar = new GridPane();
        bar.getStyleClass().add("grade-bar");
        for (Grade grade : IN_THE_BAR) {
            Region part = new Region();
            Grades.style(part, Optional.of(grade));
            bar.addRow(0, part);
            ColumnConstraints column = new ColumnConstraints();
            column.percentWidthProperty()
                    .bind(review.map(all -> 100.0
                            * all.count(grade)
                            / Math.max(1, all.moveReviews().size())));
            bar.getColumnConstraints().add(column);
        }
        getChildren().setAll(counts, bar);
    }

    private static Node count(Grade grade, ObservableValue<Review> review, Texts texts) {
        ObservableValue<Long> count = review.map(all -> all.count(grade));
        Label number = Views.label(count.map(Formats::count), "number", "grade");
        Grades.style(number, Optional.of(grade));
        VBox counted = new VBox(
                number,
                Views.label(texts.of(count.map(found -> Message.of("counted." + Names.of(grade), found))), "hint"));
        counted.getStyleClass().add("counted-grade");
        counted.setMinWidth(USE_PREF_SIZE);
        return counted;
    }
}
