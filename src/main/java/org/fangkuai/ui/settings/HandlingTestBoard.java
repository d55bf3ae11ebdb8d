package org.fangkuai.ui.settings;

import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.HandlingTestMode;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.game.KeyRouter;
import org.fangkuai.ui.kit.Context;

/** Makes a node a small game, which runs for as long as the node has the focus. */
final class HandlingTestBoard {
    private HandlingTestBoard() {}

    static GameViewModel attach(Context context, Node board) {
        ObservableValue<GameSetup> setup = context.settings()
                .current()
                .map(settings -> GameSettings.setup(settings, new HandlingTestMode(), OptionalLong.empty()));
        GameViewModel game = new GameViewModel(context, setup, ReplaySink.NONE, command -> {});
        board.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                game.start();
            } else {
                game.interrupt();
            }
        });
        board.setOnMousePressed(event -> {
            event.consume();
            board.requestFocus();
        });
        // Only the game's buttons are taken, so that Tab and Esc still work the dialog.
        board.setOnKeyPressed(event -> {
            PhysicalKey key = KeyRouter.source(event);
            if (game.actionOf(key).flatMap(Action::button).isPresent() && !KeyRouter.isChord(event)) {
                event.consume();
                game.press(key);
            }
        });
        board.setOnKeyReleased(event -> game.release(KeyRouter.source(event)));
        context.pads().listen(event -> {
            if (!(event instanceof PadEvent.Disconnected)) {
                game.accept(event, board.isFocused());
            }
        });
        return game;
    }
}
