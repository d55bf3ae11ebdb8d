package org.fangkuai.ui.review;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Shows a move's review as text: the grade, the reason and the better move. */
public final class MoveReviewView extends VBox {
    public MoveReviewView() {
        getStyleClass().add("move-review");
    }

    public void show(Texts texts, ObservableValue<Optional<MoveReview>> moveReview) {
        Label grade =
                line(texts, moveReview.map(shown -> shown.map(MoveReview::grade).map(Grades::withSymbol)), "grade");
        moveReview.subscribe(shown -> Grades.style(grade, shown.map(MoveReview::grade)));
        line(texts, moveReview.map(shown -> shown.map(MoveReview::sentence)), "reason");
        line(texts, moveReview.map(shown -> shown.flatMap(MoveReview::suggestion)), "caption");
    }

    private Label line(Texts texts, ObservableValue<Optional<Message>> message, String styleClass) {
        Label label = new Label();
        label.getStyleClass().add(styleClass);
        label.setWrapText(true);
        Views.showMessage(label, texts, message);
        getChildren().add(label);
        return label;
    }
}
