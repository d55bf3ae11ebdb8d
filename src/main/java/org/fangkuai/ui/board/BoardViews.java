package org.fangkuai.ui.board;

import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import org.fangkuai.input.Device;
import org.fangkuai.settings.Hud;
import org.fangkuai.settings.HudSettings;
import org.fangkuai.ui.i18n.Texts;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.SettingsViewModel;
import org.fangkuai.ui.theme.Appearance;

/** Creates the controllers of board views, which all share the window's language, key bindings and theme. */
public record BoardViews(Texts texts, SettingsViewModel settings, ObservableValue<Appearance> appearance) {
    /** The controller for an FXML view that includes {@code board.fxml}. */
    public BoardController create(GameState state, BoardRole role) {
        return new BoardController(this, state, role);
    }

    /** What the mode and the player want to see beside a game's board. */
    ObservableValue<Hud> hud(GameState state) {
        return Bindings.createObjectBinding(
                () -> HudSettings.hud(
                        settings.current().get(), state.specProperty().get()),
                settings.current(),
                state.specProperty());
    }

    /** Returns a card that lists the keys of a game's rules, and lights them up as they are pressed. */
    public Node keysCard(GameState state) {
        StackPane holder = new StackPane();
        state.specProperty()
                .subscribe(spec -> holder.getChildren()
                        .setAll(new KeysCard(
                                texts,
                                "card.keys",
                                state,
                                state.bindings(settings, Device.KEYBOARD),
                                /* lights= */ true)));
        return holder;
    }
}
