package org.fangkuai.ui.settings;

import java.util.OptionalLong;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.fangkuai.device.PadEvent;
import org.fangkuai.input.Action;
import org.fangkuai.input.Source;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.TryOut;
import org.fangkuai.play.Keeper;
import org.fangkuai.storage.GameSettings;
import org.fangkuai.ui.game.GameModel;
import org.fangkuai.ui.game.KeyRouter;
import org.fangkuai.ui.kit.Context;

/** Makes a node a small game, which runs for as long as the node has the focus. */
final class TryOutWell {
    private TryOutWell() {}

    static GameModel attach(Context context, Node well) {
        ObservableValue<Setup> setup = context.settings()
                .current()
                .map(settings -> GameSettings.setup(settings, new TryOut(), OptionalLong.empty()));
        GameModel game = new GameModel(context, setup, Keeper.NONE, command -> {});
        well.focusedProperty().subscribe((before, focused) -> {
            if (focused) {
                game.start();
            } else {
                game.interrupt();
            }
        });
        well.setOnMousePressed(event -> {
            event.consume();
            well.requestFocus();
        });
        // Only the game's buttons are taken, so that Tab and Esc still work the dialog.
        well.setOnKeyPressed(event -> {
            Source key = KeyRouter.source(event);
            if (game.actionOf(key).flatMap(Action::button).isPresent() && !KeyRouter.isChord(event)) {
                event.consume();
                game.press(key);
            }
        });
        well.setOnKeyReleased(event -> game.release(KeyRouter.source(event)));
        context.pads().listen(event -> {
            if (!(event instanceof PadEvent.Disconnected)) {
                game.accept(event, well.isFocused());
            }
        });
        return game;
    }
}
