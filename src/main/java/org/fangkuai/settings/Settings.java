package org.fangkuai.settings;

import java.util.HashMap;
import java.util.Map;

/** The values of some settings, by path. Any other setting has its default value. */
public record Settings(Map<String, Object> values) {
    public static final Settings DEFAULT = new Settings(Map.of());

    public Settings {
        values = Map.copyOf(values);
    }

    @SuppressWarnings("unchecked") // Only with() puts values in, each under its own setting's path.
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting.path(), setting.defaultValue());
    }

    public boolean has(Setting<?> setting) {
        return values.containsKey(setting.path());
    }

    public <T> Settings with(Setting<T> setting, T value) {
        return with(new Settings(Map.of(setting.path(), value)));
    }

    public <T> Settings withDefault(Setting<T> setting) {
        return with(setting, setting.defaultValue());
    }

    public Settings with(Settings changes) {
        Map<String, Object> merged = new HashMap<>(values);
        merged.putAll(changes.values);
        return new Settings(merged);
    }
}
