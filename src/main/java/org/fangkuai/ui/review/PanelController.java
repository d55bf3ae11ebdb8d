package org.fangkuai.ui.review;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Review;
import org.fangkuai.input.Shortcut;
import org.fangkuai.learn.lesson.Lesson;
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
    private final Consumer<Lesson> learn;
    private final ScreenKeys keys;

    @FXML
    private Label accuracy;

    @FXML
    private Label game;

    @FXML
    private GradeSummary grades;

    @FXML
    private VBox notes;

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
    private Labeled tryAgain;

    @FXML
    private Node showAnswer;

    @FXML
    private CheckBox alwaysShow;

    @FXML
    private Node nextMistake;

    @FXML
    private ListView<MoveReview> moves;

    PanelController(Texts texts, ReviewViewModel model, ScreenKeys keys, Runnable retry, Consumer<Lesson> learn) {
        super(texts);
        this.model = model;
        this.keys = keys;
        this.retry = retry;
        this.learn = learn;
    }

    @FXML
    private void initialize() {
        bindStats(model.review());
        keys.name(lineBack, Shortcut.LINE_BACK);
        keys.name(lineForward, Shortcut.LINE_FORWARD);
        bindMove();
        bindAnswer();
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
        grades.show(review, texts);
        game.textProperty().bind(texts.of(model.game().map(ReviewedGame::title)));

        ObservableValue<List<Note>> shownNotes = model.notes();
        shownNotes.subscribe(
                all -> notes.getChildren().setAll(all.stream().map(this::link).toList()));
        Views.showWhile(shownNotes.map(all -> !all.isEmpty()), notes);
        nextMistake.disableProperty().bind(review.map(all -> all.mistakes().isEmpty()));
    }

    /** A note leads to the move that it is about, or to its lesson. */
    private Node link(Note note) {
        Hyperlink link = new Hyperlink();
        link.textProperty().bind(texts.of(note.text()));
        link.setWrapText(true);
        link.setMinHeight(Region.USE_PREF_SIZE);

        note.move().ifPresent(move -> link.setOnAction(event -> model.select(move.number() - 1)));
        note.lesson().ifPresent(lesson -> link.setOnAction(event -> learn.accept(lesson)));
        link.setMouseTransparent(link.getOnAction() == null);
        link.setFocusTraversable(link.getOnAction() != null);
        return link;
    }

    private void bindAnswer() {
        moveReview.show(texts, model.moveReview(), model.answer());
        Views.showWhile(model.isAnswerHidden(), showAnswer);
        alwaysShow.selectedProperty().bindBidirectional(model.alwaysShowsAnswers());
        tryAgain.textProperty()
                .bind(model.isAnswerHidden().flatMap(hidden -> texts.of(hidden ? "review.find" : "review.tryAgain")));
    }

    private void bindMove() {
        moveTitle
                .textProperty()
                .bind(texts.of(() -> Message.of("review.move", model.index().get() + 1), model.index()));
        Views.showWhile(model.moveReview().map(Optional::isEmpty), waiting);
        waiting.textProperty()
                .bind(model.game()
                        .flatMap(shown -> texts.of(shown.moves().isEmpty() ? "review.noMoves" : "review.waiting")));
        tryAgain.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.playedMove()
                                .filter(PlayedMove::canBeRetried)
                                .isEmpty(),
                        model.game(),
                        model.index()));
        lineControls
                .visibleProperty()
                .bind(model.answer()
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
    private void showAnswer() {
        model.reveal();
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
