package org.fangkuai.ui.view;

import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.text.Message;

/**
 * One of the screens that can lie under the menu bar.
 *
 * @param caption stands beside the menus
 * @param enter is called when it comes into view, to take the focus
 * @param leave is called when another takes its place
 */
public record ScreenView(
        Parent root,
        ObservableValue<Message> title,
        ObservableValue<Message> caption,
        ObservableValue<ModeSpec> spec,
        Runnable enter,
        Runnable leave) {
    public ScreenView(
            Parent root,
            ObservableValue<Message> title,
            ObservableValue<ModeSpec> spec,
            Runnable enter,
            Runnable leave) {
        this(root, title, new SimpleObjectProperty<>(Message.NONE), spec, enter, leave);
    }
}
