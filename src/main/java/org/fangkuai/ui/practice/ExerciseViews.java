package org.fangkuai.ui.practice;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.board.BoardViews;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.view.Views;

/** What the view of every exercise needs from the window. */
public record ExerciseViews(BoardViews boards, GamepadModel pads) {
    public Texts texts() {
        return boards.texts();
    }

    public ScreenKeys keys() {
        return new ScreenKeys(texts(), boards.settings());
    }

    /** Gives a button a text, followed by the key of the command that does the same on the board. */
    public void name(Labeled button, ObservableValue<Message> text, Action command, ExerciseViewModel model) {
        ObservableValue<KeyBindings> keys = model.state().bindings(boards.settings(), Device.KEYBOARD);
        button.textProperty()
                .bind(texts().of(
                                () -> nearest(keys.getValue().keysOf(command))
                                        .map(key -> Message.of(
                                                "hint.withKeys", text.getValue(), KeyNames.label(Device.KEYBOARD, key)))
                                        .orElse(text.getValue()),
                                keys,
                                text));
    }

    public void name(Labeled button, String textKey, Action command, ExerciseViewModel model) {
        name(button, new SimpleObjectProperty<>(Message.of(textKey)), command, model);
    }

    /** Shows a task's prompt and feedback. The feedback takes the colour of the verdict. */
    public void showTask(TaskViewModel model, Label prompt, Label feedback) {
        Views.showMessage(prompt, texts(), model.prompt());
        Views.showMessage(feedback, texts(), model.feedback());
        model.phase()
                .subscribe(phase -> showOutcome(
                        feedback, phase == TaskViewModel.Phase.SOLVED, phase == TaskViewModel.Phase.FAILED));
    }

    public static void showOutcome(Label feedback, boolean right, boolean wrong) {
        feedback.pseudoClassStateChanged(PseudoClass.getPseudoClass("right"), right);
        feedback.pseudoClassStateChanged(PseudoClass.getPseudoClass("wrong"), wrong);
    }

    /** Returns a card that lists the keys of an exercise's rules, and lights them up as they are pressed. */
    public Node keysCard(ExerciseViewModel model) {
        return boards.keysCard(model.state());
    }

    /** The function keys are far from the hands, so any other key is named first. */
    private static Optional<String> nearest(List<String> keys) {
        return keys.stream().min(Comparator.comparing(key -> key.matches("F[0-9]+")));
    }
}
