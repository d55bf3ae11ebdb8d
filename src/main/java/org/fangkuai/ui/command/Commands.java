package org.fangkuai.ui.command;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import javafx.beans.binding.StringBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Toggle;
import org.fangkuai.input.Action;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.text.Message;
import org.fangkuai.ui.i18n.KeyNames;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.view.Views;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Holds the command for each action. A control that is attached to a command gets its text, icon, shortcut and enabled
 * state from the command.
 */
public final class Commands {
    private final Map<Action, Command> commands = new EnumMap<>(Action.class);
    private final Texts texts;
    private final ObjectProperty<KeyBindings> keys = new SimpleObjectProperty<>(new KeyBindings(Map.of()));

    public Commands(Texts texts) {
        this.texts = texts;
    }

    /** Sets the key bindings that tooltips and menus show. */
    public void showKeys(ObservableValue<KeyBindings> bindings) {
        keys.bind(bindings);
    }

    public void define(Action action, Command command) {
        commands.put(action, command);
    }

    /** Runs an action's command, unless the command is disabled. */
    public void perform(Action action) {
        Command command = get(action);
        if (command.enabled().getValue()) {
            command.effect().run();
        }
    }

    /** Connects a button to a command. A toggle button keeps its own text and icon, such as a digit. */
    public void attach(Action action, ButtonBase button) {
        Command command = get(action);
        StringBinding label = label(command);
        if (!(button instanceof Toggle)) {
            button.textProperty().bind(label);
            button.setGraphic(icon(command));
        }
        button.accessibleTextProperty().bind(label);
        Views.explain(button, texts.of(() -> hint(action), keys));
        button.disableProperty().bind(command.enabled().map(enabled -> !enabled));
        button.setOnAction(event -> perform(action));
    }

    public void attach(Action action, MenuItem item) {
        Command command = get(action);
        item.textProperty().bind(label(command));
        if (!(item instanceof Toggle || item instanceof CheckMenuItem)) {
            item.setGraphic(icon(command));
        }
        item.acceleratorProperty()
                .bind(keys.map(
                        bindings -> KeyNames.shortcut(bindings.keysOf(action)).orElse(null)));
        item.disableProperty().bind(command.enabled().map(enabled -> !enabled));
        item.setOnAction(event -> perform(action));
    }

    private Command get(Action action) {
        return requireNonNull(commands.get(action), action.name());
    }

    private StringBinding label(Command command) {
        return texts.of(command.label());
    }

    private Message hint(Action action) {
        Message hint = get(action).hint();
        return KeyNames.anyOf(keys.get().keysOf(action))
                .map(names -> Message.of("hint.withKeys", hint, names))
                .orElse(hint);
    }

    private static FontIcon icon(Command command) {
        FontIcon icon = new FontIcon();
        command.icon().subscribe(icon::setIconCode);
        return icon;
    }
}
