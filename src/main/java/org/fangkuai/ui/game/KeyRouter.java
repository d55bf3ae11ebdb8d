package org.fangkuai.ui.game;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Window;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.ui.controls.ScreenKeys;

/**
 * Passes keys to a game as they arrive. In play they all belong to it. Otherwise a control that was reached by Tab keeps
 * the keys with which it is worked.
 */
public final class KeyRouter {

    private static final Set<KeyCode> REACH_THE_MENU = Set.of(KeyCode.ALT, KeyCode.F10);

    private final GameViewModel model;

    private final ObservableValue<Boolean> inView;
    private final Consumer<Action> commands;
    private final Set<KeyCode> down = EnumSet.noneOf(KeyCode.class);

    private KeyRouter(GameViewModel model, ObservableValue<Boolean> inView, Consumer<Action> commands) {
        this.model = model;
        this.inView = inView;
        this.commands = commands;
    }

    /** While the game is not in view, only the keys of commands are taken, and only if the screen has no use for them. */
    public static void install(
            Parent root, GameViewModel model, ObservableValue<Boolean> inView, Consumer<Action> commands) {
        KeyRouter router = new KeyRouter(model, inView, commands);
        root.addEventFilter(KeyEvent.KEY_PRESSED, router::pressed);
        root.addEventFilter(KeyEvent.KEY_RELEASED, router::released);
        root.addEventHandler(KeyEvent.KEY_PRESSED, router::unused);
        root.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .subscribe(focused -> router.down.clear());
    }

    public static PhysicalKey source(KeyEvent event) {
        return PhysicalKey.keyboard(event.getCode().name());
    }

    /** A chord belongs to the system or the input method. Shift makes none, since it is a game key. */
    public static boolean isChord(KeyEvent event) {
        return event.isControlDown() || event.isAltDown() || event.isMetaDown();
    }

    public static boolean reachesTheMenu(KeyEvent event) {
        return REACH_THE_MENU.contains(event.getCode());
    }

    private void pressed(KeyEvent event) {
        boolean running = model.state().status().isRunning();
        if (!down.add(event.getCode()) && actsOnce(event)) {
            event.consume();
        } else if (reachesTheMenu(event)) {
            model.interrupt();
        } else if (inView.getValue() && !isChord(event) && (running || !ScreenKeys.belongsToItsTarget(event))) {
            if (running || model.actionOf(source(event)).isPresent()) {
                event.consume();
            }
            model.press(source(event));
        }
    }

    /** A held key that went on to act on the next screen would run through them all. */
    private boolean actsOnce(KeyEvent event) {
        return event.getCode() == KeyCode.ESCAPE
                || (!(event.getTarget() instanceof TextInputControl)
                        && model.actionOf(source(event))
                                .filter(action -> action.button().isEmpty())
                                .isPresent());
    }

    private void released(KeyEvent event) {
        down.remove(event.getCode());
        model.release(source(event));
    }

    /** A menu's shortcuts are only for show: if they fired, they would pass the guards on Start and Restart. */
    private void unused(KeyEvent event) {
        Optional<Action> action = isChord(event) ? Optional.empty() : model.actionOf(source(event));
        if (action.isPresent() && (inView.getValue() || action.get().button().isEmpty())) {
            event.consume();
            if (!inView.getValue() && !(event.getTarget() instanceof TextInputControl)) {
                commands.accept(action.get());
            }
        }
    }
}
