package org.fangkuai.ui.services;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.Property;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import org.fangkuai.settings.Setting;
import org.fangkuai.settings.Settings;

/** The settings as observable values. Each change applies at once, and is handed on to be saved. */
public final class SettingsViewModel {
    private final ReadOnlyObjectWrapper<Settings> current;
    private final Consumer<Settings> saver;

    public SettingsViewModel(Settings initial, Consumer<Settings> saver) {
        this.current = new ReadOnlyObjectWrapper<>(initial);
        this.saver = saver;
    }

    public ReadOnlyObjectProperty<Settings> current() {
        return current.getReadOnlyProperty();
    }

    public <T> T get(Setting<T> setting) {
        return current.get().get(setting);
    }

    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            change(Settings.DEFAULT.with(setting, value));
        }
    }

    public <T> ObservableValue<T> property(Setting<T> setting) {
        return current.map(settings -> settings.get(setting));
    }

    /** Binds a control's property and a setting in both directions. */
    public <T> void bind(Property<T> control, Setting<T> setting) {
        property(setting).subscribe(control::setValue);
        control.subscribe((before, value) -> set(setting, value));
    }

    /** Binds a number property, such as a slider's, to a setting that holds a whole number. */
    public void bindRounded(DoubleProperty control, Setting<Integer> setting) {
        property(setting).subscribe(value -> control.set(value));
        control.subscribe((before, value) -> set(setting, Math.round(value.floatValue())));
    }

    public void toggle(Setting<Boolean> setting) {
        set(setting, !get(setting));
    }

    public void change(Settings changes) {
        current.set(current.get().with(changes));
        saver.accept(changes);
    }

    public void restore(List<? extends Setting<?>> settings) {
        Settings changes = Settings.DEFAULT;
        for (Setting<?> setting : settings) {
            changes = changes.withDefault(setting);
        }
        change(changes);
    }
}
