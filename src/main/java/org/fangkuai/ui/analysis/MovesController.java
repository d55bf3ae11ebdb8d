package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.stream.IntStream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import org.fangkuai.coach.MoveText;
import org.fangkuai.input.Shortcut;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The card with the moves that were tried, their variations, and the comment on the position. */
public final class MovesController extends Controller {
    /** Deeper variations are indented no further, so that their text still fits. */
    private static final int MAX_INDENT = 4;

    private final AnalysisViewModel model;
    private final ScreenKeys keys;

    /** True while the list is being brought up to date, which also moves its selection. */
    private boolean following;

    @FXML
    private ListView<Study.Row> variations;

    @FXML
    private Button previousPage;

    @FXML
    private Button nextPage;

    @FXML
    private Label pageNumber;

    @FXML
    private Button deleteLine;

    @FXML
    private Label comment;

    @FXML
    private CheckedField newComment;

    MovesController(AnalysisViewModel model, ScreenKeys keys) {
        super(keys.texts());
        this.model = model;
        this.keys = keys;
    }

    @FXML
    private void initialize() {
        ObservableValue<Study> study = model.study();
        variations.setCellFactory(list -> new RowCell());
        study.subscribe(this::follow);
        variations.getSelectionModel().selectedItemProperty().subscribe(row -> {
            if (row != null && !following) {
                model.goTo(row.index());
            }
        });
        keys.name(previousPage, Shortcut.PREVIOUS_PAGE);
        keys.name(nextPage, Shortcut.NEXT_PAGE);
        previousPage.disableProperty().bind(study.map(now -> now.previous().isEmpty()));
        nextPage.disableProperty().bind(study.map(now -> now.next().isEmpty()));
        deleteLine.disableProperty().bind(study.map(now -> now.steps().size() == 1));
        pageNumber.textProperty().bind(texts.of(study.map(now -> {
            List<Study.Step> line = now.line();
            return Message.of("fumen.page", line.indexOf(now.step()) + 1, line.size());
        })));
        ObservableValue<String> text =
                study.map(now -> texts.verbatim(now.step().comment()));
        comment.textProperty().bind(text);
        comment.setTooltip(Views.tooltip(text));
        Views.showWhile(comment.textProperty().isNotEmpty(), comment);
        // A text field drops line breaks, and would then take the comment for a changed one.
        newComment.edit(
                text.map(lines -> lines.replaceAll("\\p{Cntrl}", " ")),
                model::setComment,
                some -> model.error.set(some.map(reason -> Message.of("practice.refused", reason))));
    }

    private void follow(Study study) {
        following = true;
        List<Study.Row> rows = study.rows();
        if (!rows.equals(variations.getItems())) {
            variations.getItems().setAll(rows);
        }
        int shown = IntStream.range(0, rows.size())
                .filter(row -> rows.get(row).index() == study.current())
                .findFirst()
                .orElseThrow();
        if (variations.getSelectionModel().getSelectedIndex() != shown) {
            variations.getSelectionModel().select(shown);
            variations.scrollTo(Math.max(0, shown - 2));
        }
        following = false;
    }

    @FXML
    private void previous() {
        model.stepBack();
    }

    @FXML
    private void next() {
        model.stepForward();
    }

    @FXML
    private void deleteLine() {
        model.deleteFromHere();
    }

    private final class RowCell extends ListCell<Study.Row> {
        @Override
        protected void updateItem(Study.@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(empty || row == null ? null : labelOf(row));
        }

        private Label labelOf(Study.Row row) {
            Message words = row.index() == 0
                    ? Message.of("analysis.start")
                    : Message.of(
                            "practice.suggestion",
                            row.number(),
                            row.step().move().map(MoveText::of).orElse(Message.of("analysis.edited")));
            Label label = Views.label(texts.of(words), row.depth() == 0 ? "main-line" : "caption");
            label.setStyle("-fx-padding: 0 0 0 " + Math.min(MAX_INDENT, row.depth()) + "em;");
            label.setContentDisplay(ContentDisplay.RIGHT);
            label.setGraphic(row.step().comment().isEmpty() ? null : new FontIcon(Feather.MESSAGE_SQUARE));
            return label;
        }
    }
}
