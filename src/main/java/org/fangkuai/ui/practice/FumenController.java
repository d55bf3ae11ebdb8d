package org.fangkuai.ui.practice;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import org.fangkuai.input.Shortcut;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.services.FumenClipboard;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card for pasting a fumen and stepping through its pages. */
public final class FumenController extends Controller {
    private final FumenViewModel model;
    private final ScreenKeys keys;
    private final FumenClipboard clipboard;
    private final Runnable focusBoard;

    @FXML
    private TextField fumen;

    @FXML
    private Node explanation;

    @FXML
    private Label problem;

    @FXML
    private Node pager;

    @FXML
    private Button previousPage;

    @FXML
    private Button nextPage;

    @FXML
    private Label pageNumber;

    @FXML
    private Label comment;

    FumenController(Texts texts, FumenViewModel model, ScreenKeys keys, FumenClipboard clipboard, Runnable focusBoard) {
        super(texts);
        this.model = model;
        this.keys = keys;
        this.clipboard = clipboard;
        this.focusBoard = focusBoard;
    }

    @FXML
    void paste() {
        read(clipboard.text());
    }

    @FXML
    void previous() {
        model.turnPage(-1);
    }

    @FXML
    void next() {
        model.turnPage(1);
    }

    @FXML
    private void initialize() {
        // A text field lays out all its text, which is slow for a long fumen, so pasted text is read directly.
        fumen.setTextFormatter(new TextFormatter<>(change -> {
            if (change.getText().length() > 1) {
                read(change.getText());
                return null;
            }
            return change;
        }));
        fumen.setOnAction(event -> read(fumen.getText()));
        Views.showWhile(model.isEmpty(), explanation);
        Views.showMessage(problem, texts, model.error());
        Views.showWhile(model.hasSeveralPages(), pager);
        keys.name(previousPage, Shortcut.PREVIOUS_PAGE);
        keys.name(nextPage, Shortcut.NEXT_PAGE);
        previousPage.disableProperty().bind(model.isAtFirstPage());
        nextPage.disableProperty().bind(model.isAtLastPage());
        pageNumber.textProperty().bind(texts.of(model.pageNumber()));
        comment.textProperty().bind(model.comment());
        comment.setTooltip(Views.tooltip(comment.textProperty()));
        Views.showWhile(comment.textProperty().isNotEmpty(), comment);
    }

    private void read(String text) {
        model.read(text, () -> {
            fumen.clear();
            if (fumen.getScene() != null && fumen.getScene().getFocusOwner() instanceof TextField) {
                focusBoard.run();
            }
        });
    }
}
