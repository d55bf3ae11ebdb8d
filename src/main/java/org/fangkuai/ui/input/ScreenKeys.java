package org.fangkuai.ui.input;

import java.util.Map;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * Handles the keyboard shortcuts of a screen. A focused control keeps the keys that operate it, and a text field keeps
 * every key except Esc.
 */
public final class ScreenKeys {
    private static final Set<KeyCode> CONTROL_KEYS = Set.of(
            KeyCode.SPACE,
            KeyCode.ENTER,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.HOME,
            KeyCode.END);

    private ScreenKeys() {}

    /** Creates a shortcut. {@code keys} is in the format of {@link KeyCombination#valueOf}. */
    public static Map.Entry<KeyCombination, Runnable> of(String keys, Runnable effect) {
        return Map.entry(KeyCombination.valueOf(keys), effect);
    }

    public static void attach(Node screen, Map<KeyCombination, Runnable> keys) {
        screen.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!belongsToItsTarget(event)) {
                keys.forEach((combination, effect) -> {
                    if (combination.match(event)) {
                        event.consume();
                        effect.run();
                    }
                });
            }
        });
    }

    public static boolean belongsToItsTarget(KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl) {
            return event.getCode() != KeyCode.ESCAPE;
        }
        return event.getTarget() instanceof Control && CONTROL_KEYS.contains(event.getCode());
    }
}
