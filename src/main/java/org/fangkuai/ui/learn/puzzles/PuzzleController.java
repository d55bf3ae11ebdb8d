package org.fangkuai.ui.learn.puzzles;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import org.fangkuai.input.Action;
import org.fangkuai.learn.puzzle.Puzzle;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Message;
import org.fangkuai.ui.practice.ExercisePane;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.practice.TaskViewModel;
import org.fangkuai.ui.services.ProgressViewModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;

/** The cards beside the board of a puzzle. */
public final class PuzzleController extends Controller {
    private final PuzzleViewModel model;
    private final ProgressViewModel progress;
    private final ExerciseViews views;
    private final Navigator navigator;

    @FXML
    private Label heading;

    @FXML
    private Node searching;

    @FXML
    private ProgressBar searchProgress;

    @FXML
    private Node nothing;

    @FXML
    private Node task;

    @FXML
    private Label prompt;

    @FXML
    private Label about;

    @FXML
    private Label outcome;

    @FXML
    private Button proceed;

    @FXML
    private Button hint;

    @FXML
    private Button again;

    @FXML
    private Button next;

    @FXML
    private Button analyse;

    @FXML
    private Label rating;

    @FXML
    private Label change;

    PuzzleController(PuzzleViewModel model, ProgressViewModel progress, ExerciseViews views, Navigator navigator) {
        super(views.texts());
        this.model = model;
        this.progress = progress;
        this.views = views;
        this.navigator = navigator;
    }

    PageView load() {
        ExercisePane pane = Views.load("puzzle.fxml", ExercisePane.class, this);
        pane.getCards().add(views.keysCard(model));
        return pane.asPage(model, views);
    }

    @FXML
    private void initialize() {
        heading.textProperty().bind(texts.of(model.source.map(PuzzleController::nameOf)));
        Views.showWhile(model.isSearching(), searching);
        searchProgress.progressProperty().bind(model.searchProgress);
        Views.showWhile(
                model.isSearching().flatMap(busy -> model.puzzle.map(some -> !busy && some.isEmpty())), nothing);
        Views.showWhile(model.puzzle.map(Optional::isPresent), task);
        views.showTask(model, prompt, outcome);
        Views.showMessage(about, texts, model.puzzle.map(some -> some.map(this::about)));
        rating.textProperty().bind(texts.of(progress.current().map(now -> RatingTile.rating(now.puzzles()))));
        Views.showMessage(
                change,
                texts,
                model.ratingChange.map(some -> some.filter(points -> points != 0)
                        .map(points -> Message.verbatim((points > 0 ? "+" : "−") + Math.abs(points)))));
        model.ratingChange.subscribe(some -> ExerciseViews.showOutcome(change, some.orElse(0) > 0, some.orElse(0) < 0));
        bindButtons();
    }

    private void bindButtons() {
        ObservableValue<TaskViewModel.Phase> phase = model.phase();
        views.name(
                proceed,
                phase.map(now -> Message.of(now == TaskViewModel.Phase.FAILED ? "mistakes.again" : "puzzles.next")),
                Action.START,
                model);
        Views.showWhile(phase.map(now -> now != TaskViewModel.Phase.PLAYING), proceed);
        views.name(hint, "action.hint", Action.HINT, model);
        Views.showWhile(
                phase.map(now -> now == TaskViewModel.Phase.PLAYING || now == TaskViewModel.Phase.FAILED), hint);
        views.name(again, "task.startOver", Action.RESTART, model);
        Views.showWhile(phase.map(now -> now != TaskViewModel.Phase.FAILED), again);
        Views.showWhile(phase.map(now -> now == TaskViewModel.Phase.FAILED), next);
        views.name(analyse, "action.practice", Action.PRACTICE, model);
    }

    private Message about(Puzzle puzzle) {
        Message facts = Message.of("puzzles.about", puzzle.theme().label(), Integer.toString(puzzle.rating()));
        Optional<Message> note = model.origin()
                .map(own ->
                        Message.of("mistakes.origin", Modes.recorded(own.mode()).name(), own.move()))
                .or(() -> Optional.of(Message.of("puzzles.repeated")).filter(any -> model.repeated.get()));
        return note.map(more -> Message.of("category.and", facts, more)).orElse(facts);
    }

    private static Message nameOf(PuzzleSource source) {
        if (source instanceof PuzzleSource.OfTheme only) {
            return only.theme().label();
        }
        return Message.of(
                source instanceof PuzzleSource.Daily
                        ? "today.puzzle"
                        : source instanceof PuzzleSource.OwnGames ? "puzzles.own" : "puzzles.mixed");
    }

    @FXML
    private void proceed() {
        model.perform(Action.START);
    }

    @FXML
    private void next() {
        model.next();
    }

    @FXML
    private void again() {
        model.again();
    }

    @FXML
    private void hint() {
        model.hint();
    }

    @FXML
    private void reveal() {
        model.reveal();
    }

    @FXML
    private void analyse() {
        model.giveAway().ifPresent(navigator::analyse);
    }

    @FXML
    private void cancel() {
        model.cancelSearch();
    }
}
