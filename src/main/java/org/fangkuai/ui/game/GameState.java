package org.fangkuai.ui.game;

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
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;
import org.fangkuai.play.Frame;
import org.fangkuai.play.Status;
import org.fangkuai.storage.KeyMap;
import org.fangkuai.ui.kit.SettingsModel;

/** The game as read-only observable properties. Each pulse writes a frame into it, and labels only bind. */
public final class GameState {
    private final ReadOnlyLongWrapper score = new ReadOnlyLongWrapper(this, "score");
    private final ReadOnlyIntegerWrapper level = new ReadOnlyIntegerWrapper(this, "level");
    private final ReadOnlyIntegerWrapper rows = new ReadOnlyIntegerWrapper(this, "rows");
    private final ReadOnlyLongWrapper dropInterval = new ReadOnlyLongWrapper(this, "dropInterval");
    private final ReadOnlyObjectWrapper<Status> status = new ReadOnlyObjectWrapper<>(this, "status");
    private final ReadOnlyObjectWrapper<Plan> plan = new ReadOnlyObjectWrapper<>(this, "plan");
    private final ReadOnlyObjectWrapper<Setup> setup = new ReadOnlyObjectWrapper<>(this, "setup");
    private final ReadOnlyObjectWrapper<Frame> frame = new ReadOnlyObjectWrapper<>(this, "frame");

    public GameState(Frame first) {
        update(first);
    }

    public ReadOnlyLongProperty scoreProperty() {
        return score.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty levelProperty() {
        return level.getReadOnlyProperty();
    }

    public ReadOnlyIntegerProperty rowsProperty() {
        return rows.getReadOnlyProperty();
    }

    /** Microseconds a row, which follows from the level. */
    public ReadOnlyLongProperty dropIntervalProperty() {
        return dropInterval.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Status> statusProperty() {
        return status.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Plan> planProperty() {
        return plan.getReadOnlyProperty();
    }

    public ReadOnlyObjectProperty<Setup> setupProperty() {
        return setup.getReadOnlyProperty();
    }

    /** Everything else, for painters and figures. */
    public ReadOnlyObjectProperty<Frame> frameProperty() {
        return frame.getReadOnlyProperty();
    }

    public Status status() {
        return status.get();
    }

    /** The bindings that hold under its plan. */
    public ObservableValue<KeyBindings> bindings(SettingsModel settings, Device device) {
        return Bindings.createObjectBinding(
                () -> KeyMap.inEffect(settings.current().get(), device, setup.get()), settings.current(), setup);
    }

    public void update(Frame next) {
        Snapshot game = next.game();
        frame.set(next);
        score.set(game.tally().score());
        level.set(game.level());
        rows.set(game.tally().rows());
        dropInterval.set(game.dropInterval());
        setup.set(next.setup());
        plan.set(next.plan());
        status.set(next.status());
    }
}
