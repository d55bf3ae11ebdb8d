package org.fangkuai.ui.command;

import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;
import org.kordamp.ikonli.Ikon;

/**
 * Something that the player can ask for, defined once for its toolbar button, its menu item and its keys.
 *
 * @param hint the text of the tooltip
 */
public record Command(
        ObservableValue<Message> label,
        Message hint,
        ObservableValue<Ikon> icon,
        ObservableValue<Boolean> enabled,
        Runnable effect) {

    /** Creates a command whose label and icon never change. */
    public static Command of(Action action, Ikon icon, ObservableValue<Boolean> enabled, Runnable effect) {
        return new Command(
                new SimpleObjectProperty<>(action.label()),
                hintOf(action),
                new SimpleObjectProperty<>(icon),
                enabled,
                effect);
    }

    public static Message hintOf(Action action) {
        return Message.of("hint." + Names.of(action));
    }
}
