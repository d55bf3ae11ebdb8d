package org.fangkuai.ui.input;

import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.PhysicalKey;

/** Turns JavaFX key events and gamepad events into calls on an {@link InputTarget}. */
public final class InputBinder {
    private static final Set<KeyCode> OPEN_THE_MENU = Set.of(KeyCode.ALT, KeyCode.F10);

    private static final PhysicalKey CTRL = PhysicalKey.keyboard(KeyCode.CONTROL.name());

    private final InputTarget target;
    private final Keyboard keyboard = new Keyboard();

    public InputBinder(InputTarget target) {
        this.target = target;
    }

    /**
     * Sends key and gamepad events to the target while a node has the focus. Keys that the target does not use go on to
     * the screen.
     */
    public void attach(Node board, GamepadModel pads) {
        board.setOnKeyPressed(event -> {
            if (actionOf(event).isPresent()) {
                event.consume();
            }
            pressed(event);
        });
        board.setOnKeyReleased(this::released);
        listen(pads, board::isFocused);
    }

    /** Presses count only while the target is active. A release or an unplugged gamepad always counts. */
    public void listen(GamepadModel pads, BooleanSupplier active) {
        pads.listen(event -> {
            if (event instanceof PadEvent.Changed change) {
                PhysicalKey key = PhysicalKey.gamepad(change.unit(), change.button());
                if (!change.down()) {
                    target.release(key);
                } else if (active.getAsBoolean()) {
                    target.press(key);
                }
            } else if (event instanceof PadEvent.Disconnected pad) {
                target.interrupt(key -> key.device() == Device.GAMEPAD && key.unit() == pad.unit());
            }
        });
    }

    /** Returns the action that is bound to a key event. A chord has none. */
    public Optional<Action> actionOf(KeyEvent event) {
        return isChord(event) ? Optional.empty() : target.actionOf(PhysicalKey.keyboard(KeyEvents.nameOf(event)));
    }

    public void pressed(KeyEvent event) {
        if (opensTheMenu(event)) {
            target.interrupt();
        } else if (!isChord(event)) {
            target.press(keyboard.press(event));
        }
    }

    public void released(KeyEvent event) {
        keyboard.release(event).forEach(target::release);
    }

    /**
     * Whether Ctrl, Alt or Meta is held. Such chords belong to the system or the screen. Shift does not count, because
     * it is a game key, and neither does Ctrl if the player has bound it.
     */
    public boolean isChord(KeyEvent event) {
        return event.isAltDown()
                || event.isMetaDown()
                || (event.isControlDown() && target.actionOf(CTRL).isEmpty());
    }

    public static boolean opensTheMenu(KeyEvent event) {
        return OPEN_THE_MENU.contains(event.getCode());
    }
}
