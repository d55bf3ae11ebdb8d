package org.fangkuai.ui.controls;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.ToggleGroup;

/** A button with a menu of choices. Unlike a combo box it does not show the chosen one, which may be too long for it. */
public final class ChoiceMenu extends MenuButton {

    public ChoiceMenu() {
        setMinWidth(USE_PREF_SIZE);
    }

    public <T> void offer(
            List<T> choices, Optional<T> chosen, Function<T, ObservableValue<String>> label, Consumer<T> choose) {
        ToggleGroup group = new ToggleGroup();
        List<MenuItem> items = new ArrayList<>();
        for (T choice : choices) {
            RadioMenuItem item = new RadioMenuItem();
            item.setMnemonicParsing(false);
            item.textProperty().bind(label.apply(choice));
            item.setToggleGroup(group);
            item.setSelected(chosen.equals(Optional.of(choice)));
            item.setOnAction(event -> choose.accept(choice));
            items.add(item);
        }
        getItems().setAll(items);
    }
}
