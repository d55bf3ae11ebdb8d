package org.fangkuai.ui.learn.openers;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import org.fangkuai.input.Action;
import org.fangkuai.learn.opener.DrillRound;
import org.fangkuai.learn.opener.OpenerRecord;
import org.fangkuai.text.Message;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card of an opener drill: the bag that is being built, the verdict, and the buttons. */
public final class DrillCardController extends Controller {
    private final OpenerDrillViewModel model;
    private final ExerciseViews views;

    @FXML
    private Node playing;

    @FXML
    private Label bag;

    @FXML
    private Label score;

    @FXML
    private Label prompt;

    @FXML
    private Label outcome;

    @FXML
    private Node buttons;

    @FXML
    private Button proceed;

    @FXML
    private Button hint;

    @FXML
    private Button again;

    public DrillCardController(OpenerDrillViewModel model, ExerciseViews views) {
        super(views.texts());
        this.model = model;
        this.views = views;
    }

    @FXML
    private void initialize() {
        ObservableValue<OpenerDrillViewModel.Phase> phase = model.phase;
        Views.showWhile(model.round.map(Optional::isPresent), playing, buttons);
        bag.textProperty()
                .bind(texts.of(model.round.map(
                        some -> some.map(DrillCardController::heading).orElse(Message.NONE))));
        score.textProperty().bind(texts.of(model.record.map(OpenerRecord::label)));
        prompt.textProperty().bind(texts.of(() -> Message.of(promptKey()), model.round, model.record));
        Views.showWhile(phase.map(now -> now != OpenerDrillViewModel.Phase.BUILT), prompt);
        Views.showMessage(outcome, texts, model.feedback);
        phase.subscribe(now -> ExerciseViews.showOutcome(
                outcome, now == OpenerDrillViewModel.Phase.BUILT, now == OpenerDrillViewModel.Phase.MISSED));
        views.name(
                proceed,
                phase.map(now -> Message.of(
                        switch (now) {
                            case BUILT -> "opener.deal";
                            case SHOWN -> "lessons.yourTurn";
                            default -> "mistakes.again";
                        })),
                Action.START,
                model);
        Views.showWhile(phase.map(now -> now != OpenerDrillViewModel.Phase.BUILDING), proceed);
        views.name(hint, "action.hint", Action.HINT, model);
        views.name(again, "task.startOver", Action.RESTART, model);
        Views.showWhile(phase.map(now -> now == OpenerDrillViewModel.Phase.BUILDING), hint, again);
    }

    private String promptKey() {
        if (model.round
                .get()
                .filter(now -> now.bag().isEmpty() && !now.isBuilt())
                .isPresent()) {
            return "opener.finishClear";
        }
        return model.record.get().isLearnt() ? "opener.fromMemory" : "opener.how";
    }

    private static Message heading(DrillRound round) {
        return round.bag().map(number -> Message.of("opener.bag", number)).orElse(Message.of("opener.payoff"));
    }

    @FXML
    private void proceed() {
        model.perform(Action.START);
    }

    @FXML
    private void hint() {
        model.hint();
    }

    @FXML
    private void again() {
        model.again();
    }

    @FXML
    private void demonstrate() {
        model.demonstrate();
    }

    @FXML
    private void deal() {
        model.deal();
    }
}
