package org.fangkuai.ui.review;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.fangkuai.coach.KeySequence;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;

/** Shows a move's review as text: the grade, the reason and the better move. */
public final class MoveReviewView extends VBox {
    public MoveReviewView() {
        getStyleClass().add("move-review");
    }

    public void show(Texts texts, ObservableValue<Optional<MoveReview>> moveReview) {
        show(texts, moveReview, moveReview);
    }

    /** {@code answer} is the same review, or empty while the better move is hidden. */
    void show(
            Texts texts,
            ObservableValue<Optional<MoveReview>> moveReview,
            ObservableValue<Optional<MoveReview>> answer) {
        Label grade =
                line(texts, moveReview.map(shown -> shown.map(MoveReview::grade).map(Grades::withSymbol)), "grade");
        moveReview.subscribe(shown -> Grades.style(grade, shown.map(MoveReview::grade)));
        line(texts, moveReview.map(shown -> shown.map(MoveReview::sentence)), "reason");
        line(texts, answer.map(shown -> shown.flatMap(MoveReview::suggestion)), "caption");
        ObservableValue<Optional<KeySequence>> keys = answer.map(shown -> shown.flatMap(MoveReview::keys));
        PressRow presses = new PressRow();
        presses.setId("betterKeys");
        presses.showKeys(texts, keys);
        Views.showWhile(keys.map(Optional::isPresent), presses);
        getChildren().add(presses);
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
