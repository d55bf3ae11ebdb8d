package org.fangkuai.ui.input;

import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Subscription;
import org.fangkuai.device.WindowsInputMethod;

/** Keeps the input method off in every window of the game, except while a text field has the focus. */
public final class InputMethodSwitch implements AutoCloseable {
    private final Consumer<Boolean> enable;
    private final Map<Window, Subscription> followed = new HashMap<>();
    private final ListChangeListener<Window> onWindows = change -> {
        while (change.next()) {
            change.getRemoved().forEach(this::drop);
            change.getAddedSubList().forEach(this::follow);
        }
    };

    /** {@code enable} turns the input method on or off for the active window. */
    public InputMethodSwitch(Consumer<Boolean> enable) {
        this.enable = enable;
        Window.getWindows().forEach(this::follow);
        Window.getWindows().addListener(onWindows);
    }

    /** Starts the switch on Windows. On the other systems, JavaFX does this itself. */
    public static void start(Executor background) {
        background.execute(() -> WindowsInputMethod.load(System.getProperty("os.name"))
                .ifPresent(system -> Platform.runLater(() -> new InputMethodSwitch(system::setEnabled))));
    }

    @Override
    public void close() {
        Window.getWindows().removeListener(onWindows);
        Window.getWindows().forEach(this::drop);
    }

    private void follow(Window window) {
        if (window instanceof Stage) {
            followed.put(
                    window,
                    window.focusedProperty()
                            .flatMap(focused -> focused ? window.sceneProperty() : null)
                            .flatMap(scene -> scene.focusOwnerProperty()
                                    .map(InputMethodSwitch::takesText)
                                    .orElse(false))
                            .subscribe(wanted -> {
                                if (wanted != null) {
                                    enable.accept(wanted);
                                }
                            }));
        }
    }

    private void drop(Window window) {
        followed.getOrDefault(window, Subscription.EMPTY).unsubscribe();
        followed.remove(window);
    }

    private static boolean takesText(Node node) {
        return node instanceof TextInputControl || node.getInputMethodRequests() != null;
    }
}
