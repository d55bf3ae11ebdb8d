package org.fangkuai.ui.learn.drills;

import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.practice.ExercisePane;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card of the finesse trainer. */
public final class FinesseController extends Controller {
    private final FinesseViewModel model;
    private final ExerciseViews views;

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

    FinesseController(FinesseViewModel model, ExerciseViews views) {
        super(views.texts());
        this.model = model;
        this.views = views;
    }

    PageView load() {
        ExercisePane pane = Views.load("finesse.fxml", ExercisePane.class, this);
        pane.getCards().add(views.keysCard(model));
        return pane.asPage(model, views);
    }

    @FXML
    private void initialize() {
        Views.showMessage(outcome, texts, model.feedback);
        Views.showWhile(model.answer.map(Optional::isPresent), solution);
        shortest.show(texts, model.answer);
        Views.showMessage(inWords, texts, model.answer.map(presses -> presses.map(FinesseText::inWords)));
        score.textProperty().bind(texts.of(model.drill.map(DrillQueue::score)));
    }

    @FXML
    private void reveal() {
        model.reveal();
    }
}
