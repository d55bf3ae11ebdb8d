package org.fangkuai.ui.review;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.fangkuai.coach.Verdict;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Views;

/** A verdict in words: its grade, its reason and the better move. */
public final class VerdictView extends VBox {
    public VerdictView() {
        getStyleClass().add("verdict");
    }

    public void show(Texts texts, ObservableValue<Optional<Verdict>> verdict) {
        Label grade = line(texts, verdict.map(shown -> shown.map(Verdict::grade).map(Grades::signed)), "grade");
        verdict.subscribe(shown -> Grades.style(grade, shown.map(Verdict::grade)));
        line(texts, verdict.map(shown -> shown.map(Verdict::sentence)), "reason");
        line(texts, verdict.map(shown -> shown.flatMap(Verdict::remedy)), "caption");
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
