package org.fangkuai.ui.loop;

import javafx.beans.binding.Bindings;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.settings.KeyMap;
import org.fangkuai.ui.services.SettingsViewModel;

/**
 * The game as read-only observable properties. Each pulse writes a {@link ViewState} here, and labels bind to the
 * properties.
 */
public final class GameState {
    private final ReadOnlyLongWrapper score = new ReadOnlyLongWrapper(this, "score");
    private final ReadOnlyIntegerWrapper level = new ReadOnlyIntegerWrapper(this, "level");
    private final ReadOnlyIntegerWrapper lines = new ReadOnlyIntegerWrapper(this, "lines");
    private final ReadOnlyLongWrapper dropInterval = new ReadOnlyLongWrapper(this, "dropInterval");
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(this, "status");
    private final ReadOnlyObjectWrapper<ModeSpec> spec = new ReadOnlyObjectWrapper<>(this, "spec");
    private final ReadOnlyObjectWrapper<GameSetup> setup = new ReadOnlyObjectWrapper<>(this, "setup");
    private final ReadOnlyObjectWrapper<ViewState> view = new ReadOnlyObjectWrapper<>(this, "view");

    public GameState(ViewState first) {
        update(first);
    }

    public ReadOnlyLongProperty scoreProperty() {
        return score.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty levelProperty() {
        return level.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty linesProperty() {
        return lines.getReadOnlyProperty();
    }

    /** The time that a piece takes to fall one row at the current level, in microseconds. */
    public ReadOnlyLongProperty dropIntervalProperty() {
        return dropInterval.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Status> statusProperty() {
        return status.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<ModeSpec> specProperty() {
        return spec.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<GameSetup> setupProperty() {
        return setup.getReadOnlyProperty();
    }

    /** The whole view state, for the painters and the statistics. */
    public ReadOnlyObjectProperty<ViewState> viewProperty() {
        return view.getReadOnlyProperty();
    }

    public Status status() {
        return status.get();
    }

    /** The key bindings that apply in this game. */
    public ObservableValue<KeyBindings> bindings(SettingsViewModel settings, Device device) {
        return Bindings.createObjectBinding(
                () -> KeyMap.inEffect(settings.current().get(), device, setup.get()), settings.current(), setup);
    }

    public void update(ViewState next) {
        Snapshot game = next.game();
        view.set(next);
        score.set(game.counters().score());
        level.set(game.level());
        lines.set(game.counters().lines());
        dropInterval.set(game.dropInterval());
        setup.set(next.setup());
        spec.set(next.spec());
        status.set(next.status());
    }
}
