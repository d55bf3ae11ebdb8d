package org.fangkuai.ui.controls;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.binding.StringBinding;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.ListCell;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.layout.Region;
import org.controlsfx.control.SegmentedButton;
import org.fangkuai.ui.view.Views;
import org.jspecify.annotations.Nullable;

/** Sets up controls that pick one value from a list, and keeps them in step with a model. */
public final class Pickers {
    private Pickers() {}

    /** Keeps the toggle of the current value selected, even when the selected toggle is clicked again. */
    public static <T> void follow(ToggleGroup group, List<T> values, ObservableValue<T> current) {
        Runnable select = () -> group.selectToggle(group.getToggles().get(values.indexOf(current.getValue())));
        current.subscribe(value -> select.run());
        group.selectedToggleProperty().subscribe(selected -> {
            if (selected == null) {
                select.run();
            }
        });
    }

    public static <T> void fill(
            SegmentedButton buttons,
            List<T> values,
            Function<T, StringBinding> label,
            ObservableValue<T> current,
            Consumer<T> choose) {
        for (T value : values) {
            ToggleButton button = new ToggleButton();
            button.textProperty().bind(label.apply(value));
            // Arrow keys select a toggle without firing its action.
            button.selectedProperty().subscribe((before, selected) -> {
                if (selected && !value.equals(current.getValue())) {
                    choose.accept(value);
                }
            });
            button.setToggleGroup(buttons.getToggleGroup());
            buttons.getButtons().add(button);
        }
        buttons.setMinWidth(Region.USE_PREF_SIZE);
        follow(buttons.getToggleGroup(), values, current);
    }

    public static <T> void fill(
            ComboBox<T> box,
            List<T> values,
            Function<T, StringBinding> label,
            ObservableValue<T> current,
            Consumer<T> choose) {
        box.getItems().setAll(values);
        label(box, label);
        current.subscribe(value -> {
            // A box can label only its items, so a value that is not on offer is listed for as long as it is current.
            if (value != null && !box.getItems().contains(value)) {
                box.getItems().add(value);
            }
            box.setValue(value);
            box.getItems().removeIf(item -> !item.equals(value) && !values.contains(item));
        });
        box.valueProperty().subscribe((before, value) -> {
            if (value != null && !value.equals(current.getValue())) {
                choose.accept(value);
            }
        });
    }

    /** Gives the open list longer texts than the closed box has. They are set only as it opens, or the box would grow to fit them. */
    public static <T> void describe(ComboBox<T> box, Function<T, StringBinding> description) {
        box.addEventHandler(ComboBoxBase.ON_SHOWING, event -> {
            box.setPrefWidth(box.getWidth());
            box.setCellFactory(list -> new TextCell<>(description));
        });
    }

    public static <T> void label(ComboBox<T> box, Function<T, StringBinding> label) {
        box.setCellFactory(list -> new TextCell<>(label));
        box.setButtonCell(new TextCell<>(label));
    }

    /** The text is in a label of its own, since a combo box sets its button cell's text and would break a binding. */
    private static final class TextCell<T> extends ListCell<T> {
        private final Function<T, StringBinding> label;

        TextCell(Function<T, StringBinding> label) {
            this.label = label;
            setContentDisplay(ContentDisplay.GRAPHIC_ONLY);
        }

        @Override
        protected void updateItem(@Nullable T item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(empty || item == null ? null : Views.label(label.apply(item)));
        }
    }
}
