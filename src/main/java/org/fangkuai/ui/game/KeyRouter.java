package org.fangkuai.ui.game;

import java.util.HashSet;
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
import org.fangkuai.input.Layouts;
import org.fangkuai.ui.input.InputBinder;
import org.fangkuai.ui.input.KeyEvents;
import org.fangkuai.ui.input.ScreenKeys;
import org.fangkuai.ui.loop.GameState;

/**
 * Decides which key events of the window go to the game. During play they all do. Otherwise the focused control keeps
 * the keys that operate it.
 */
public final class KeyRouter {
    private final GameState state;
    private final InputBinder input;
    private final ObservableValue<Boolean> inView;
    private final Consumer<Action> commands;
    private final Set<String> down = new HashSet<>();

    /**
     * While the game is not in view, only command keys are handled, and only if the current screen does not use them.
     */
    public KeyRouter(GameState state, InputBinder input, ObservableValue<Boolean> inView, Consumer<Action> commands) {
        this.state = state;
        this.input = input;
        this.inView = inView;
        this.commands = commands;
    }

    public void install(Parent root) {
        root.addEventFilter(KeyEvent.KEY_PRESSED, KeyEvents::repeatInLatin);
        root.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        root.addEventFilter(KeyEvent.KEY_RELEASED, this::released);
        root.addEventHandler(KeyEvent.KEY_PRESSED, this::handleUnusedKey);
        root.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::focusedProperty)
                .subscribe(focused -> down.clear());
    }

    private void pressed(KeyEvent event) {
        boolean running = state.status().isRunning();
        boolean repeat = !down.add(KeyEvents.nameOf(event)) && !KeyEvents.isOneOfAPair(event);
        if (repeat && ignoresRepeat(event)) {
            event.consume();
        } else if (InputBinder.opensTheMenu(event)) {
            input.pressed(event);
        } else if (inView.getValue() && !input.isChord(event) && (running || !ScreenKeys.belongsToItsTarget(event))) {
            if (running || input.actionOf(event).isPresent()) {
                event.consume();
            }
            input.pressed(event);
        }
    }

    /**
     * Key repeat is ignored for Esc and for command keys. Otherwise a held key would act on one screen after another.
     */
    private boolean ignoresRepeat(KeyEvent event) {
        return event.getCode() == KeyCode.ESCAPE
                || (!(event.getTarget() instanceof TextInputControl)
                        && input.actionOf(event)
                                .filter(action -> action.button().isEmpty())
                                .isPresent());
    }

    private void released(KeyEvent event) {
        down.remove(KeyEvents.nameOf(event));
        if (event.getCode() == KeyCode.UNDEFINED) {
            // Such a key can come up with another text than it went down with.
            down.removeIf(Layouts::isCharacter);
        }
        input.released(event);
    }

    /**
     * Consumes a bound key that no control has used, so that it does not fire a menu's shortcut, which would bypass the
     * guards on Start and Restart. If the game is not in view, the key's command is run here.
     */
    private void handleUnusedKey(KeyEvent event) {
        Optional<Action> action = input.actionOf(event);
        if (action.isPresent() && (inView.getValue() || action.get().button().isEmpty())) {
            event.consume();
            if (!inView.getValue() && !(event.getTarget() instanceof TextInputControl)) {
                commands.accept(action.get());
            }
        }
    }
}
