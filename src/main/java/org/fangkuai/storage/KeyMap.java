package org.fangkuai.storage;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.exchange.Json;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.mode.Plan;
import org.fangkuai.text.Names;

/**
 * The settings that hold one device's bindings.
 *
 * @param console whether the NES's own keys stand in for the game's buttons; commands keep the general ones
 */
public record KeyMap(Device device, boolean console) {
    public static final List<KeyMap> ALL = List.of(
            new KeyMap(Device.KEYBOARD, false),
            new KeyMap(Device.KEYBOARD, true),
            new KeyMap(Device.GAMEPAD, false),
            new KeyMap(Device.GAMEPAD, true));

    private static final Set<Action> CONSOLE_BUTTONS =
            Set.of(Action.LEFT, Action.RIGHT, Action.DOWN, Action.CW, Action.CCW, Action.HOLD);

    /** Whether the NES has bindings of its own on a device. */
    public static Setting<Boolean> ownForConsole(Device device) {
        return Setting.flag(section(device, true) + ".enabled", false);
    }

    /** The bindings that hold in a game. */
    public static KeyBindings inEffect(Settings settings, Device device, Plan plan) {
        return new KeyMap(device, plan.isConsole() && settings.get(ownForConsole(device))).bindings(settings);
    }

    /** The actions that have keys in this map. */
    public List<Action> actions() {
        return Action.ALL.stream()
                .filter(action -> !console || action.button().isEmpty() || CONSOLE_BUTTONS.contains(action))
                .toList();
    }

    public Setting<List<String>> keys(Action action) {
        String path = section(device, console && action.button().isPresent()) + "." + Names.of(action);
        return new Setting<>(path, device.usualKeys(action), KeyMap::read, KeyMap::write);
    }

    public KeyBindings bindings(Settings settings) {
        List<Action> actions = actions();
        return KeyBindings.of(action -> actions.contains(action) ? settings.get(keys(action)) : List.of());
    }

    /** The changes that give a key to an action, and take it from any other that could be pressed with it. */
    public Settings bind(Settings settings, Action action, String key) {
        Settings changes = Settings.USUAL;
        for (KeyMap map : rivals(action)) {
            for (Action other : map.actions()) {
                if (settings.get(map.keys(other)).contains(key)) {
                    changes = changes.with(map.unbind(settings, other, key));
                }
            }
        }
        List<String> more = Stream.concat(settings.get(keys(action)).stream(), Stream.of(key))
                .distinct()
                .toList();
        return changes.with(keys(action), more);
    }

    /** The action from which {@link #bind} would take a key. */
    public Optional<Action> userOf(Settings settings, Action action, String key) {
        return rivals(action).stream()
                .flatMap(map -> map.bindings(settings).actionOf(key).stream())
                .findFirst();
    }

    public Settings unbind(Settings settings, Action action, String key) {
        List<String> fewer = settings.get(keys(action)).stream()
                .filter(other -> !other.equals(key))
                .toList();
        return Settings.USUAL.with(keys(action), fewer);
    }

    /** All that this device keeps for this map. */
    public List<Setting<?>> settings() {
        return Stream.<Setting<?>>concat(
                        Stream.of(ownForConsole(device)).filter(own -> console),
                        actions().stream()
                                .filter(action -> !console || action.button().isPresent())
                                .map(this::keys))
                .toList();
    }

    /** A command is shared by both maps of a device, so its keys must be free in both. */
    private List<KeyMap> rivals(Action action) {
        return action.button().isPresent() ? List.of(this) : List.of(this, new KeyMap(device, !console));
    }

    private static String section(Device device, boolean console) {
        return switch (device) {
            case KEYBOARD -> console ? "nesKeys" : "keys";
            case GAMEPAD -> console ? "nesGamepad" : "gamepad";
        };
    }

    /** One key may stand without a list around it. */
    private static List<String> read(JsonElement value) {
        List<String> names = value.isJsonArray() ? Json.list(value, Json::word) : List.of(Json.word(value));
        return names.stream()
                .map(name -> name.toUpperCase(Locale.ROOT).replaceAll("[ -]", "_"))
                .map(name -> name.matches("[0-9]") ? "DIGIT" + name : name.equals("ESC") ? "ESCAPE" : name)
                .distinct()
                .toList();
    }

    private static JsonElement write(List<String> keys) {
        JsonArray names = new JsonArray();
        keys.forEach(names::add);
        return names;
    }
}
