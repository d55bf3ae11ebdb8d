package org.fangkuai.ui.review;

import java.util.Map;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.input.Shortcut;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.stats.FinesseTracker;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.IconButton;
import org.fangkuai.ui.controls.PressRow;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/**
 * The cards beside the board in a review: the statistics of the whole game, the selected move, and the list of all
 * moves.
 */
public final class PanelController extends Controller {
    private final ReviewViewModel model;
    private final Runnable retry;
    private final ScreenKeys keys;

    @FXML
    private Label accuracy;

    @FXML
    private Label inaccuracies;

    @FXML
    private Label mistakes;

    @FXML
    private Label blunders;

    @FXML
    private Label habit;

    @FXML
    private Label moveTitle;

    @FXML
    private Label waiting;

    @FXML
    private MoveReviewView moveReview;

    @FXML
    private Node finesse;

    @FXML
    private Label extraPresses;

    @FXML
    private PressRow shortest;

    @FXML
    private Node lineControls;

    @FXML
    private IconButton lineBack;

    @FXML
    private IconButton lineForward;

    @FXML
    private Label lineStep;

    @FXML
    private Node tryAgain;

    @FXML
    private Node nextMistake;

    @FXML
    private ListView<MoveReview> moves;

    PanelController(Texts texts, ReviewViewModel model, ScreenKeys keys, Runnable retry) {
        super(texts);
        this.model = model;
        this.keys = keys;
        this.retry = retry;
    }

    @FXML
    private void initialize() {
        bindStats(model.review());
        keys.name(lineBack, Shortcut.LINE_BACK);
        keys.name(lineForward, Shortcut.LINE_FORWARD);
        bindMove();
        bindFinesse();
        moves.setItems(model.moveReviews());
        moves.setCellFactory(list -> new MoveCell(texts, this::showsFinesse));
        moves.getSelectionModel().selectedIndexProperty().subscribe(row -> {
            if (row.intValue() >= 0 && row.intValue() != model.index().get()) {
                model.select(row.intValue());
            }
        });
        model.moveReview().subscribe(shown -> shown.ifPresent(this::follow));
    }

    private void bindStats(ObservableValue<Review> review) {
        accuracy.textProperty().bind(review.map(all -> Formats.stat(Stat.Unit.SHARE, all.accuracy())));
        Map.of(inaccuracies, Grade.INACCURACY, mistakes, Grade.MISTAKE, blunders, Grade.BLUNDER)
                .forEach((label, grade) -> {
                    label.textProperty().bind(review.map(all -> Formats.count(all.count(grade))));
                    Grades.style(label, Optional.of(grade));
                });
        Views.showMessage(
                habit,
                texts,
                review.map(all -> all.commonestFault()
                        .map(commonest ->
                                Message.of("review.habit", commonest.getKey().label(), commonest.getValue()))));
        nextMistake.disableProperty().bind(review.map(all -> all.mistakes().isEmpty()));
    }

    private void bindMove() {
        moveTitle
                .textProperty()
                .bind(texts.of(() -> Message.of("review.move", model.index().get() + 1), model.index()));
        moveReview.show(texts, model.moveReview());
        Views.showWhile(model.moveReview().map(Optional::isEmpty), waiting);
        waiting.textProperty()
                .bind(model.playedMoves()
                        .flatMap(playedMoves -> texts.of(playedMoves.isEmpty() ? "review.noMoves" : "review.waiting")));
        tryAgain.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.playedMove()
                                .filter(PlayedMove::canBeRetried)
                                .isEmpty(),
                        model.playedMoves(),
                        model.index()));
        lineControls
                .visibleProperty()
                .bind(model.moveReview()
                        .map(shown -> shown.flatMap(MoveReview::advice).isPresent()));
        lineStep.textProperty()
                .bind(texts.of(
                        () -> model.lineStep().get() == 0
                                ? Message.of("review.line.name")
                                : Message.of(
                                        "review.line.step",
                                        model.lineStep().get(),
                                        model.line().size()),
                        model.lineStep()));
    }

    private void bindFinesse() {
        ObservableValue<Optional<FinesseTracker.Judged>> lastFault = model.moveReview()
                .map(shown -> shown.flatMap(
                                known -> known.playedMove().finesse().lastFault())
                        .filter(any -> showsFinesse()));
        Views.showWhile(lastFault.map(Optional::isPresent), finesse);
        Views.showMessage(
                extraPresses,
                texts,
                lastFault.map(some -> some.map(judged -> Message.of("finesse.extraBefore", judged.extra()))));
        shortest.show(texts, lastFault.map(some -> some.map(FinesseTracker.Judged::shortest)));
    }

    /**
     * Selects the row of a move and scrolls to it. A row that was clicked is already selected, so the list does not
     * scroll.
     */
    private void follow(MoveReview shown) {
        int row = shown.playedMove().number() - 1;
        if (moves.getSelectionModel().getSelectedIndex() != row) {
            moves.getSelectionModel().select(row);
            moves.scrollTo(Math.max(0, row - 1));
        }
    }

    private boolean showsFinesse() {
        return model.replay().getValue().gameStart().setup().spec().hud().shows(HudSpec.Extra.FINESSE);
    }

    @FXML
    private void tryAgain() {
        retry.run();
    }

    @FXML
    private void nextMistake() {
        model.nextMistake();
    }

    @FXML
    private void lineBack() {
        model.stepLine(-1);
    }

    @FXML
    private void lineForward() {
        model.stepLine(1);
    }
}
