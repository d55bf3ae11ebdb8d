package org.fangkuai.ui.learn.lessons;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import org.fangkuai.input.Action;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.practice.ExercisePane;
import org.fangkuai.ui.practice.ExerciseViews;
import org.fangkuai.ui.practice.PageView;
import org.fangkuai.ui.practice.TaskViewModel;
import org.fangkuai.ui.view.Controller;
import org.fangkuai.ui.view.Navigator;
import org.fangkuai.ui.view.Views;

/** The cards beside the board of a lesson. */
public final class LessonController extends Controller {
    private final LessonViewModel model;
    private final ExerciseViews views;
    private final Navigator navigator;
    private final ObservableValue<LessonViewModel.Stop> stop;

    @FXML
    private Label title;

    @FXML
    private Label idea;

    @FXML
    private ComboBox<String> rules;

    @FXML
    private Label step;

    @FXML
    private Label prompt;

    @FXML
    private Label words;

    @FXML
    private Label outcome;

    @FXML
    private Label done;

    @FXML
    private Button proceed;

    @FXML
    private Button again;

    @FXML
    private Button hint;

    @FXML
    private Button puzzles;

    /** The model must have a lesson open. */
    LessonController(LessonViewModel model, ExerciseViews views, Navigator navigator) {
        super(views.texts());
        this.model = model;
        this.views = views;
        this.navigator = navigator;
        stop = model.stop.map(Optional::orElseThrow);
    }

    PageView load() {
        ExercisePane pane = Views.load("lesson.fxml", ExercisePane.class, this);
        pane.getCards().add(views.keysCard(model));
        return pane.asPage(model, views);
    }

    @FXML
    private void initialize() {
        title.textProperty().bind(stop.flatMap(now -> texts.of(now.lesson().title())));
        idea.textProperty().bind(stop.flatMap(now -> texts.of(now.lesson().text())));
        Pickers.fill(
                rules,
                ExerciseMode.RULE_SETS,
                name -> texts.of(Formats.value(name)),
                stop.map(LessonViewModel.Stop::rules),
                model::setRules);
        Views.showWhile(stop.map(now -> now.lesson().ruleSets().size() > 1), rules);
        step.textProperty()
                .bind(texts.of(stop.map(now -> now.step() == 0
                        ? Message.of("lessons.example")
                        : Message.of(
                                "lessons.position", now.step(), now.exercises().size() - 1))));
        views.showTask(model, prompt, outcome);
        words.textProperty()
                .bind(model.words.flatMap(some -> some.map(texts::of).orElse(texts.of(Message.NONE))));
        Views.showWhile(model.words.map(Optional::isPresent), words);
        bindButtons();
    }

    private void bindButtons() {
        ObservableValue<Boolean> isDone = model.isDone();
        ObservableValue<TaskViewModel.Phase> phase = model.phase();
        Views.showWhile(isDone, done);
        views.name(
                proceed,
                phase.flatMap(now -> isDone.map(last -> Message.of(
                        switch (now) {
                            case SHOWN -> "lessons.yourTurn";
                            case FAILED -> "mistakes.again";
                            default -> last ? "lessons.nextLesson" : "mistakes.next";
                        }))),
                Action.START,
                model);
        Views.showWhile(phase.map(now -> now != TaskViewModel.Phase.PLAYING), proceed);
        views.name(
                again,
                stop.map(now -> Message.of(now.step() == 0 ? "lessons.showAgain" : "task.startOver")),
                Action.RESTART,
                model);
        Views.showWhile(
                phase.map(now -> now == TaskViewModel.Phase.PLAYING || now == TaskViewModel.Phase.SHOWN), again);
        views.name(hint, "action.hint", Action.HINT, model);
        Views.showWhile(
                phase.map(now -> now == TaskViewModel.Phase.PLAYING || now == TaskViewModel.Phase.FAILED), hint);
        Views.showWhile(
                isDone.flatMap(last ->
                        stop.map(now -> last && now.lesson().puzzleTheme().isPresent())),
                puzzles);
    }

    @FXML
    private void proceed() {
        model.proceed();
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
    private void puzzles() {
        stop.getValue().lesson().puzzleTheme().ifPresent(navigator::solve);
    }
}
