package org.fangkuai.ui.review;

import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import org.fangkuai.coach.MatchCourse;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.paint.CanvasPane;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.theme.Palette;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The graphs under a review: what each move cost, and in a match the attack of both sides. A click selects a move. */
public final class GraphsController extends Controller {
    private final ReviewViewModel model;
    private final ObservableValue<Appearance> appearance;

    @FXML
    private CanvasPane costPane;

    @FXML
    private Node attack;

    @FXML
    private CanvasPane attackPane;

    @FXML
    private Label attackTitle;

    GraphsController(Texts texts, ReviewViewModel model, ObservableValue<Appearance> appearance) {
        super(texts);
        this.model = model;
        this.appearance = appearance;
    }

    @FXML
    private void initialize() {
        costPane.show(
                Bindings.createObjectBinding(
                        () -> new CostGraph(axis(), model.review().getValue(), palette()),
                        model.game(),
                        model.index(),
                        model.review(),
                        appearance),
                CostGraph::paint);
        attackPane.show(
                Bindings.createObjectBinding(
                        () -> new AttackGraph(axis(), model.game().getValue().course(), palette()),
                        model.game(),
                        model.index(),
                        appearance),
                AttackGraph::paint);
        ObservableValue<Optional<MatchCourse>> course = model.game().map(ReviewedGame::battle);
        Views.showWhile(course.map(Optional::isPresent), attack);
        Views.showMessage(
                attackTitle,
                texts,
                course.map(known -> known.map(round -> Message.of(
                        "review.attackGraph",
                        MatchCourse.ownAttack(round.end()),
                        round.opponentsAttack(round.end())))));
        for (CanvasPane pane : List.of(costPane, attackPane)) {
            EventHandler<MouseEvent> pick = event -> model.select(axis().moveAt(event.getX(), pane.getWidth()));
            pane.setOnMousePressed(pick);
            pane.setOnMouseDragged(pick);
        }
    }

    private MoveAxis axis() {
        return new MoveAxis(model.game().getValue().positions(), model.index().get());
    }

    private Palette palette() {
        return appearance.getValue().palette();
    }
}
