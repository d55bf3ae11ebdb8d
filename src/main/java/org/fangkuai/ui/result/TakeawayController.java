package org.fangkuai.ui.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.learn.lesson.Lesson;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.paint.Mark;
import org.fangkuai.ui.paint.Thumbnail;
import org.fangkuai.ui.theme.Appearance;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;

/** The card of a result that shows the review's progress, and then the one thing to work on. */
public final class TakeawayController extends Controller {
    private final TakeawayViewModel model;
    private final ObservableValue<Appearance> appearance;
    private final Navigator navigator;

    @FXML
    private Thumbnail picture;

    @FXML
    private Label heading;

    @FXML
    private Label sentence;

    @FXML
    private Label detail;

    @FXML
    private ProgressBar progress;

    @FXML
    private Node actions;

    @FXML
    private Button tryAgain;

    @FXML
    private Button lesson;

    TakeawayController(
            Texts texts, TakeawayViewModel model, ObservableValue<Appearance> appearance, Navigator navigator) {
        super(texts);
        this.model = model;
        this.appearance = appearance;
        this.navigator = navigator;
    }

    @FXML
    private void initialize() {
        ObservableValue<Optional<Advice>> advice = model.advice();
        ObservableValue<Boolean> hasFault =
                advice.map(given -> given.flatMap(Advice::example).isPresent());
        heading.textProperty().bind(hasFault.flatMap(some -> texts.of(some ? "takeaway.heading" : "takeaway.coach")));
        sentence.textProperty()
                .bind(texts.of(
                        advice.map(given -> given.map(Advice::sentence).orElse(Message.of("takeaway.waiting")))));
        detail.textProperty().bind(texts.of(model.detail()));
        progress.progressProperty().bind(model.progress());
        picture.follow(appearance);
        advice.subscribe(given -> {
            given.flatMap(Advice::example).map(TakeawayController::pictureOf).ifPresent(picture::setPicture);
            given.flatMap(Advice::lesson).ifPresent(this::name);
        });
        Views.showWhile(advice.map(Optional::isEmpty), progress);
        Views.showWhile(hasFault, picture, detail, actions);
        Views.showWhile(advice.map(given -> given.flatMap(Advice::retry).isPresent()), tryAgain);
        Views.showWhile(advice.map(given -> given.flatMap(Advice::lesson).isPresent()), lesson);
    }

    @FXML
    private void tryAgain() {
        model.advice().getValue().flatMap(Advice::retry).ifPresent(navigator::retry);
    }

    @FXML
    private void learn() {
        model.advice().getValue().flatMap(Advice::lesson).ifPresent(navigator::learn);
    }

    private void name(Lesson taught) {
        lesson.textProperty().bind(texts.of("takeaway.lesson", taught.title()));
    }

    /** The better move is left out, because the player is about to look for it. */
    private static Thumbnail.Picture pictureOf(MoveReview move) {
        List<Mark> marks = new ArrayList<>();
        marks.add(new Mark.Placed(move.playedMove().lock().piece(), "text"));
        move.reason().ifPresent(reason -> marks.add(new Mark.Crossed(reason.cells())));
        return new Thumbnail.Picture(move.playedMove().position().board(), marks);
    }
}
