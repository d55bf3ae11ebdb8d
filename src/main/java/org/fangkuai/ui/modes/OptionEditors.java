package org.fangkuai.ui.modes;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.layout.Pane;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.mode.Option;
import org.fangkuai.text.Message;
import org.fangkuai.ui.controls.CheckedField;
import org.fangkuai.ui.controls.FormRow;
import org.fangkuai.ui.controls.Pickers;
import org.fangkuai.ui.i18n.Formats;
import org.fangkuai.ui.i18n.Texts;

/** Creates a control for each option of the chosen mode, and releases the old controls when the options change. */
final class OptionEditors {
    private static final int MAX_SEGMENTS = 3;
    private static final int MAX_SEGMENT_TEXT = 14;

    private final Texts texts;
    private final ModeViewModel model;
    private final Consumer<Optional<Message>> showError;
    private final Map<Option, Editor> editors = new HashMap<>();

    private record Editor(Node node, BooleanProperty inUse) {}

    OptionEditors(Texts texts, ModeViewModel model, Consumer<Optional<Message>> showError) {
        this.texts = texts;
        this.model = model;
        this.showError = showError;
    }

    /**
     * Shows the editors for the options in a pane. Editors that are still needed are left in place, so they keep the
     * focus.
     */
    void show(List<Option> options, Pane pane) {
        for (Option old : List.copyOf(editors.keySet())) {
            if (!options.contains(old)) {
                Editor editor = requireNonNull(editors.remove(old));
                editor.inUse().set(false);
                pane.getChildren().remove(editor.node());
            }
        }
        for (Option option : options) {
            if (!editors.containsKey(option)) {
                BooleanProperty inUse = new SimpleBooleanProperty(true);
                Control control = control(option, model.valueOf(option).when(inUse));
                control.setId("option-" + option.key());
                FormRow node = new FormRow();
                node.titleProperty().bind(texts.of("option." + option.key()));
                node.setControl(control);
                editors.put(option, new Editor(node, inUse));
                pane.getChildren()
                        .add(
                                Math.min(
                                        options.indexOf(option),
                                        pane.getChildren().size()),
                                node);
            }
        }
    }

    private Control control(Option option, ObservableValue<String> current) {
        Consumer<String> choose = value -> model.choose(option, value);
        if (!(option instanceof Option.Pick pick)) {
            CheckedField field = new CheckedField();
            field.edit(current, choose, showError);
            if (option instanceof Option.Seed) {
                field.promptTextProperty().bind(texts.of("value.random"));
            }
            return field;
        }
        if (fitsInButtons(pick)) {
            SegmentedButton buttons = new SegmentedButton();
            Pickers.fill(buttons, pick.values(), this::label, current, choose);
            return buttons;
        }
        ComboBox<String> box = new ComboBox<>();
        Pickers.fill(box, pick.values(), this::label, current, choose);
        Pickers.describe(
                box,
                value -> model.mode()
                        .getValue()
                        .describe(option, value)
                        .map(words -> texts.of("category.and", Formats.value(value), words))
                        .orElseGet(() -> label(value)));
        return box;
    }

    private static boolean fitsInButtons(Option.Pick pick) {
        return pick.values().size() <= MAX_SEGMENTS
                && String.join("", pick.values()).length() <= MAX_SEGMENT_TEXT;
    }

    private StringBinding label(String value) {
        return texts.of(Formats.value(value));
    }
}
