package org.fangkuai.ui.practice;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card of the finesse trainer. */
public final class FinesseController extends Controller {
    private final FinesseViewModel model;

    @FXML
    private Label outcome;

    @FXML
    private Node solution;

    @FXML
    private PressRow shortest;

    @FXML
    private Label inWords;

    @FXML
    private Label score;

    FinesseController(Texts texts, FinesseViewModel model) {
        super(texts);
        this.model = model;
    }

    @FXML
    private void initialize() {
        Views.showMessage(outcome, texts, model.feedback);
        Views.showWhile(model.answer.map(Optional::isPresent), solution);
        shortest.show(texts, model.answer);
        Views.showMessage(inWords, texts, model.answer.map(presses -> presses.map(FinesseText::inWords)));
        score.textProperty().bind(texts.of(model.drill.map(ExerciseViewModel::score)));
    }

    @FXML
    private void reveal() {
        model.reveal();
    }
}
