package org.fangkuai.ui.review;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.jspecify.annotations.Nullable;

/** A row in the list of moves. */
final class MoveCell extends ListCell<MoveReview> {
    private final Texts texts;
    private final BooleanSupplier showsFinesse;
    private final Label number = new Label();
    private final Label piece = new Label();
    private final Label grade = new Label();
    private final Label finesseFaults = new Label();
    private final HBox row = new HBox(number, piece, grade, finesseFaults);

    MoveCell(Texts texts, BooleanSupplier showsFinesse) {
        this.texts = texts;
        this.showsFinesse = showsFinesse;
        row.getStyleClass().add("move-row");
        number.getStyleClass().addAll("number", "caption");
        piece.getStyleClass().add("letter");
        grade.getStyleClass().add("grade");
        finesseFaults.getStyleClass().add("hint");
        grade.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(grade, Priority.ALWAYS);
        setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable MoveReview moveReview, boolean empty) {
        super.updateItem(moveReview, empty);
        setGraphic(empty ? null : row);
        if (moveReview != null) {
            int presses = showsFinesse.getAsBoolean()
                    ? moveReview.playedMove().finesse().latestFaults()
                    : 0;
            number.setText(Integer.toString(moveReview.playedMove().number()));
            piece.setText(moveReview.playedMove().lock().piece().piece().name());
            grade.textProperty().bind(texts.of(Grades.withSymbol(moveReview.grade())));
            finesseFaults
                    .textProperty()
                    .bind(texts.of(presses > 0 ? Message.of("finesse.extra", presses) : Message.NONE));
            Grades.style(grade, Optional.of(moveReview.grade()));
            accessibleTextProperty()
                    .bind(Bindings.concat(number.getText(), " ", piece.getText(), " ", grade.textProperty()));
        }
    }
}
