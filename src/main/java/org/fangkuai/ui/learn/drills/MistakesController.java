package org.fangkuai.ui.learn.drills;

import java.util.Optional;
import java.util.Set;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.fangkuai.learn.DrillQueue;
import org.fangkuai.learn.Mistake;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.fangkuai.ui.learn.drills.MistakesViewModel.Phase;
import org.fangkuai.ui.practice.ExercisePane;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.review.MoveReviewView;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card that presents positions from the player's games to retry, and shows the grade of each new move. */
public final class MistakesController extends Controller {
    private static final Set<Phase> WITHOUT_A_TASK = Set.of(Phase.CANCELLED, Phase.NONE, Phase.DONE);

    private final MistakesViewModel model;
    private final ExerciseViews views;

    @FXML
    private Node searching;

    @FXML
    private ProgressBar progress;

    @FXML
    private Label nothing;

    @FXML
    private Node task;

    @FXML
    private Label origin;

    @FXML
    private Label question;

    @FXML
    private MoveReviewView answer;

    @FXML
    private Node reveal;

    @FXML
    private ButtonBase proceed;

    @FXML
    private Label score;

    MistakesController(MistakesViewModel model, ExerciseViews views) {
        super(views.texts());
        this.model = model;
        this.views = views;
    }

    PageView load() {
        return Views.load("mistakes.fxml", ExercisePane.class, this).asPage(model, views);
    }

    @FXML
    private void cancel() {
        model.cancel();
    }

    @FXML
    private void initialize() {
        Views.showWhile(model.phase.isEqualTo(Phase.SEARCHING), searching);
        progress.progressProperty().bind(model.progress);
        Views.showMessage(
                nothing,
                texts,
                model.phase.map(now -> Optional.of(now)
                        .filter(WITHOUT_A_TASK::contains)
                        .map(idle -> Message.of("mistakes." + Names.of(idle)))));
        Views.showWhile(model.drill.map(now -> now.task().isPresent()), task);
        Views.showMessage(origin, texts, model.drill.map(now -> now.task().map(MistakesController::origin)));
        Views.showWhile(model.moveReview.map(Optional::isEmpty), question);
        answer.show(texts, model.moveReview);
        reveal.disableProperty().bind(model.phase.isNotEqualTo(Phase.ASKING));
        proceed.textProperty()
                .bind(model.fromReview.flatMap(one -> texts.of(one ? "mistakes.toReview" : "mistakes.next")));
        Views.showWhile(model.fromReview.not(), score);
        score.textProperty().bind(texts.of(model.drill.map(DrillQueue::score)));
    }

    @FXML
    private void again() {
        model.askAgain();
    }

    @FXML
    private void reveal() {
        model.reveal();
    }

    @FXML
    private void proceed() {
        model.proceed();
    }

    private static Message origin(Mistake from) {
        return Message.of(
                "mistakes.origin",
                from.gameStart().setup().mode().name(),
                from.playedMove().number());
    }
}
