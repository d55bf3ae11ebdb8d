package org.fangkuai.ui.settings;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.Predicate;
import javafx.beans.value.ObservableValue;
import org.fangkuai.input.Action;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.HandlingTestMode;
import org.fangkuai.settings.GameSettings;
import org.fangkuai.ui.game.GameViewModel;
import org.fangkuai.ui.input.InputTarget;
import org.fangkuai.ui.loop.GameState;
import org.fangkuai.ui.services.SettingsViewModel;

/** The small game in which the player tries the handling. It takes only the game's buttons, so Tab and Esc still work. */
public final class HandlingTestViewModel implements InputTarget {
    private final GameViewModel game;
    private boolean active;

    /** {@code games} makes a game that is not saved, for a setup that follows the settings. */
    public HandlingTestViewModel(
            SettingsViewModel settings, Function<ObservableValue<GameSetup>, GameViewModel> games) {
        game = games.apply(
                settings.current().map(now -> GameSettings.setup(now, new HandlingTestMode(), OptionalLong.empty())));
    }

    GameState state() {
        return game.state();
    }

    /** A new game starts whenever the board gets the focus. */
    void setActive(boolean focused) {
        active = focused;
        interrupt();
    }

    @Override
    public Optional<Action> actionOf(PhysicalKey key) {
        return game.actionOf(key).filter(action -> action.button().isPresent());
    }

    @Override
    public void press(PhysicalKey key) {
        actionOf(key).ifPresent(action -> game.press(key));
    }

    @Override
    public void release(PhysicalKey key) {
        game.release(key);
    }

    /** Nothing here could resume a paused game, so an active board starts a new one. */
    @Override
    public void interrupt(Predicate<PhysicalKey> lost) {
        game.interrupt(lost);
        if (active) {
            game.start();
        }
    }
}
