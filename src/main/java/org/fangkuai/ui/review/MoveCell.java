package org.fangkuai.ui.review;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.coach.Verdict;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Texts;
import org.jspecify.annotations.Nullable;

/** A line of the list of moves. */
final class MoveCell extends ListCell<Verdict> {
    private final Texts texts;
    private final BooleanSupplier countsPresses;
    private final Label number = new Label();
    private final Label piece = new Label();
    private final Label grade = new Label();
    private final Label extra = new Label();
    private final HBox row = new HBox(number, piece, grade, extra);

    MoveCell(Texts texts, BooleanSupplier countsPresses) {
        this.texts = texts;
        this.countsPresses = countsPresses;
        row.getStyleClass().add("move-row");
        number.getStyleClass().addAll("number", "caption");
        piece.getStyleClass().add("letter");
        grade.getStyleClass().add("grade");
        extra.getStyleClass().add("hint");
        grade.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(grade, Priority.ALWAYS);
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Verdict verdict, boolean empty) {
        super.updateItem(verdict, empty);
        setGraphic(empty ? null : row);
        if (verdict != null) {
            int presses =
                    countsPresses.getAsBoolean() ? verdict.turn().fingering().latestExtra() : 0;
            number.setText(Integer.toString(verdict.turn().number()));
            piece.setText(verdict.turn().lock().piece().piece().name());
            grade.textProperty().bind(texts.of(Grades.signed(verdict.grade())));
            extra.textProperty().bind(texts.of(presses > 0 ? Message.of("finesse.extra", presses) : Message.NONE));
            Grades.style(grade, Optional.of(verdict.grade()));
            accessibleTextProperty()
                    .bind(Bindings.concat(number.getText(), " ", piece.getText(), " ", grade.textProperty()));
        }
    }
}
