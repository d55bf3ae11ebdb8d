package org.fangkuai.ui.view;

import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.text.Message;

/**
 * One of the screens that can be shown under the menu bar.
 *
 * @param caption the text shown beside the menus
 * @param enter called when the screen comes into view, so that it can take the focus
 * @param leave called when another screen replaces this one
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
