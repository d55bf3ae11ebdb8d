package org.fangkuai.ui.game;

import java.util.Set;
import javafx.scene.Parent;
import javafx.scene.control.Control;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.input.Source;

/**
 * Passes keys to a game as they arrive. In play they all belong to it. Otherwise a control that was reached by Tab keeps
 * the keys with which it is worked.
 */
public final class KeyRouter {
    private static final Set<KeyCode> WORK_A_CONTROL =
            Set.of(KeyCode.SPACE, KeyCode.ENTER, KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN);
    private static final Set<KeyCode> REACH_THE_MENU = Set.of(KeyCode.ALT, KeyCode.F10);

    private final GameModel model;

    private KeyRouter(GameModel model) {
        this.model = model;
    }

    public static void install(Parent root, GameModel model) {
        KeyRouter router = new KeyRouter(model);
        root.addEventFilter(KeyEvent.KEY_PRESSED, router::pressed);
        root.addEventFilter(KeyEvent.KEY_RELEASED, event -> model.release(source(event)));
        // A menu's shortcuts are only for show: if they fired, they would pass the guards on Start and Restart.
        root.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!isChord(event) && model.actionOf(source(event)).isPresent()) {
                event.consume();
            }
        });
    }

    public static Source source(KeyEvent event) {
        return Source.keyboard(event.getCode().name());
    }

    /** A chord belongs to the system or the input method. Shift makes none, since it is a game key. */
    public static boolean isChord(KeyEvent event) {
        return event.isControlDown() || event.isAltDown() || event.isMetaDown();
    }

    private void pressed(KeyEvent event) {
        boolean running = model.state().status().isRunning();
        if (REACH_THE_MENU.contains(event.getCode())) {
            model.interrupt();
        } else if (!isChord(event) && (running || !worksAControl(event))) {
            if (running || model.actionOf(source(event)).isPresent()) {
                event.consume();
            }
            model.press(source(event));
        }
    }

    private static boolean worksAControl(KeyEvent event) {
        return event.getTarget() instanceof Control && WORK_A_CONTROL.contains(event.getCode());
    }
}
