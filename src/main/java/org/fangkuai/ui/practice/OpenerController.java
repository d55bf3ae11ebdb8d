package org.fangkuai.ui.practice;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card of the opener drill. */
public final class OpenerController extends Controller {
    private final OpenerViewModel model;

    @FXML
    private Label outcome;

    @FXML
    private Label score;

    @FXML
    private Node deal;

    @FXML
    private CheckBox showShape;

    OpenerController(Texts texts, OpenerViewModel model) {
        super(texts);
        this.model = model;
    }

    @FXML
    private void initialize() {
        Views.showMessage(outcome, texts, model.feedback);
        score.textProperty().bind(texts.of(model.score()));
        deal.disableProperty().bind(model.isIdle());
        showShape.selectedProperty().bindBidirectional(model.showsShape);
    }

    @FXML
    private void deal() {
        model.deal();
    }
}
