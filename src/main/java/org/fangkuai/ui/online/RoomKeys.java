package org.fangkuai.ui.online;

import java.util.function.BooleanSupplier;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fangkuai.ui.input.GamepadModel;
import org.fangkuai.ui.input.InputBinder;
import org.fangkuai.ui.input.ScreenKeys;

/**
 * Decides which keys of the window go to a room. While the player's board is in play, its keys go there whatever has the
 * focus. Otherwise the focused control keeps the keys that operate it, and a text field keeps them all.
 */
final class RoomKeys {
    private final RoundViewModel round;
    private final InputBinder input;
    private final BooleanSupplier active;

    RoomKeys(RoundViewModel round, BooleanSupplier active) {
        this.round = round;
        this.active = active;
        input = new InputBinder(round);
    }

    void install(Scene scene, GamepadModel pads) {
        scene.getRoot().addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        scene.getRoot().addEventFilter(KeyEvent.KEY_RELEASED, input::released);
        input.listen(pads, () -> scene.getWindow().isFocused() && active.getAsBoolean());
        scene.getWindow().focusedProperty().subscribe((before, focused) -> round.interrupt());
    }

    private void pressed(KeyEvent event) {
        if (event.isConsumed() || !active.getAsBoolean()) {
            return;
        }
        boolean playing = round.isPlaying().getValue();
        if (InputBinder.opensTheMenu(event)) {
            input.pressed(event);
        } else if (!input.isChord(event) && (playing || !ScreenKeys.belongsToItsTarget(event))) {
            boolean movesTheFocus =
                    event.getCode() == KeyCode.TAB || event.getCode().isArrowKey();
            if (input.actionOf(event).isPresent() || (playing && movesTheFocus)) {
                event.consume();
                input.pressed(event);
            }
        }
    }
}
