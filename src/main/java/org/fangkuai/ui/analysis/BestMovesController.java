package org.fangkuai.ui.analysis;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.fangkuai.coach.Candidate;
import org.fangkuai.coach.MoveText;
import org.fangkuai.input.Action;
import org.fangkuai.text.Message;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Views;

/** The card with the best moves. Its rows stay in place while their texts change, so that nothing below it jumps. */
public final class BestMovesController extends Controller {
    private final AnalysisViewModel model;
    private final BestMovesViewModel best;
    private final ExerciseViews views;

    @FXML
    private Label status;

    @FXML
    private VBox suggestions;

    @FXML
    private Button mark;

    @FXML
    private Button playLine;

    BestMovesController(AnalysisViewModel model, ExerciseViews views) {
        super(views.texts());
        this.model = model;
        this.views = views;
        best = model.bestMoves;
    }

    @FXML
    private void initialize() {
        IntStream.range(0, BestMovesViewModel.COUNT).mapToObj(this::row).forEach(suggestions.getChildren()::add);
        status.textProperty()
                .bind(texts.of(best.candidates.map(
                        found -> found.isEmpty() ? Message.of("analysis.thinking") : Message.NONE)));
        views.name(mark, "analysis.mark", Action.HINT, model);
        views.name(playLine, "analysis.playLine", Action.START, model);
        playLine.disableProperty()
                .bind(best.candidates.map(found -> found.orElse(List.of()).isEmpty()));
    }

    private Node row(int rank) {
        ObservableValue<Optional<Candidate>> candidate = best.candidates.map(any -> best.atRank(rank));
        Label move = Views.label(texts.of(candidate.map(some -> some.map(
                        known -> Message.of("practice.suggestion", rank + 1, MoveText.of(known.first())))
                .orElse(Message.NONE))));
        Label value = Views.label(
                texts.of(candidate.map(some -> some.map(Candidate::value).orElse(Message.NONE))), "hint");
        Stream.of(move, value).forEach(label -> {
            label.setWrapText(true);
            label.setMinHeight(Region.USE_PREF_SIZE);
        });
        VBox row = new VBox(move, value);
        row.getStyleClass().add("candidate");
        row.setOnMouseClicked(event -> best.selected.set(best.selected.get() == rank ? BestMovesViewModel.NONE : rank));
        best.selected.subscribe(chosen ->
                row.pseudoClassStateChanged(PseudoClass.getPseudoClass("selected"), chosen.intValue() == rank));
        candidate.subscribe(some -> row.pseudoClassStateChanged(
                PseudoClass.getPseudoClass("perfect"),
                some.filter(Candidate::perfectClear).isPresent()));
        return row;
    }

    @FXML
    private void mark() {
        best.selectNext();
    }

    @FXML
    private void playLine() {
        model.playBestLine();
    }
}
