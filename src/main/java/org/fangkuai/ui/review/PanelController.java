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
import org.fangkuai.coach.Review;
import org.fangkuai.coach.Verdict;
import org.fangkuai.mode.Figure;
import org.fangkuai.mode.Fingering;
import org.fangkuai.replay.Turn;
import org.fangkuai.text.Message;
import org.fangkuai.ui.kit.Controller;
import org.fangkuai.ui.kit.Formats;
import org.fangkuai.ui.kit.PressRow;
import org.fangkuai.ui.kit.Texts;
import org.fangkuai.ui.kit.Views;

/** The cards beside a review's well: the figures of the whole game, the move that is looked at, and the list of all. */
public final class PanelController extends Controller {
    private final ReviewModel model;
    private final Runnable retry;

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
    private VerdictView verdict;

    @FXML
    private Node finesse;

    @FXML
    private Label extraPresses;

    @FXML
    private PressRow shortest;

    @FXML
    private Node lineControls;

    @FXML
    private Label lineStep;

    @FXML
    private Node tryAgain;

    @FXML
    private Node nextMistake;

    @FXML
    private ListView<Verdict> moves;

    PanelController(Texts texts, ReviewModel model, Runnable retry) {
        super(texts);
        this.model = model;
        this.retry = retry;
    }

    @FXML
    private void initialize() {
        bindFigures(model.review());
        bindMove();
        bindFinesse();
        moves.setItems(model.verdicts());
        moves.setCellFactory(list -> new MoveCell(texts, this::countsPresses));
        moves.getSelectionModel().selectedIndexProperty().subscribe(row -> {
            if (row.intValue() >= 0 && row.intValue() != model.index().get()) {
                model.select(row.intValue());
            }
        });
        model.verdict().subscribe(shown -> shown.ifPresent(this::follow));
    }

    private void bindFigures(ObservableValue<Review> review) {
        accuracy.textProperty().bind(review.map(all -> Formats.figure(Figure.Unit.SHARE, all.accuracy())));
        Map.of(inaccuracies, Grade.INACCURACY, mistakes, Grade.MISTAKE, blunders, Grade.BLUNDER)
                .forEach((label, grade) -> {
                    label.textProperty().bind(review.map(all -> Formats.count(all.count(grade))));
                    Grades.style(label, Optional.of(grade));
                });
        Views.showMessage(
                habit,
                texts,
                review.map(all -> all.habit()
                        .map(most -> Message.of("review.habit", most.getKey().label(), most.getValue()))));
        nextMistake.disableProperty().bind(review.map(all -> all.mistakes().isEmpty()));
    }

    private void bindMove() {
        moveTitle
                .textProperty()
                .bind(texts.of(() -> Message.of("review.move", model.index().get() + 1), model.index()));
        verdict.show(texts, model.verdict());
        Views.showWhile(model.verdict().map(Optional::isEmpty), waiting);
        waiting.textProperty()
                .bind(model.turns().flatMap(turns -> texts.of(turns.isEmpty() ? "review.noMoves" : "review.waiting")));
        tryAgain.disableProperty()
                .bind(Bindings.createBooleanBinding(
                        () -> model.turn().filter(Turn::canBeRetried).isEmpty(), model.turns(), model.index()));
        lineControls
                .visibleProperty()
                .bind(model.verdict()
                        .map(shown -> shown.flatMap(Verdict::advice).isPresent()));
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
        ObservableValue<Optional<Fingering.Judged>> fumbled = model.verdict()
                .map(shown -> shown.flatMap(known -> known.turn().fingering().fumbled())
                        .filter(any -> countsPresses()));
        Views.showWhile(fumbled.map(Optional::isPresent), finesse);
        Views.showMessage(
                extraPresses,
                texts,
                fumbled.map(some -> some.map(judged -> Message.of("finesse.extraBefore", judged.extra()))));
        shortest.show(texts, fumbled.map(some -> some.map(Fingering.Judged::shortest)));
    }

    /** A row that was clicked stays where it is. */
    private void follow(Verdict shown) {
        int row = shown.turn().number() - 1;
        if (moves.getSelectionModel().getSelectedIndex() != row) {
            moves.getSelectionModel().select(row);
            moves.scrollTo(Math.max(0, row - 1));
        }
    }

    private boolean countsPresses() {
        return model.replay().getValue().opening().setup().plan().hasFinesse();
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
