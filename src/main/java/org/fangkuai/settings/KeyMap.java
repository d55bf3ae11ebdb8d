package org.fangkuai.settings;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.json.Json;
import org.fangkuai.mode.Control;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.text.Names;

/**
 * The settings for one set of a device's key bindings. Each set has its own keys for the game buttons, and all sets
 * share the keys for the commands.
 */
public record KeyMap(Device device, Scope scope) {
    /** When a set is in effect. */
    public enum Scope {
        GENERAL,
        /** The set for the NES rules, if the player has enabled separate bindings for them. */
        CONSOLE,
        /** {@code LEFT} and {@code RIGHT} are the sets for two players at one keyboard. */
        LEFT,
        RIGHT
    }

    public static final KeyMap SECOND_PLAYER = new KeyMap(Device.KEYBOARD, Scope.RIGHT);
    public static final List<KeyMap> ALL = List.of(
            new KeyMap(Device.KEYBOARD, Scope.GENERAL),
            new KeyMap(Device.KEYBOARD, Scope.CONSOLE),
            new KeyMap(Device.KEYBOARD, Scope.LEFT),
            SECOND_PLAYER,
            new KeyMap(Device.GAMEPAD, Scope.GENERAL),
            new KeyMap(Device.GAMEPAD, Scope.CONSOLE));

    /** The default keys for two players, in the order of the {@link Action} constants. */
    private static final List<String> LEFT_KEYS = List.of("A", "D", "S", "W", "V", "C", "F", "Q");

    private static final List<String> RIGHT_KEYS = List.of("LEFT", "RIGHT", "DOWN", "UP", "PERIOD", "COMMA", "L", "K");

    private static final Set<Action> CONSOLE_BUTTONS =
            Set.of(Action.LEFT, Action.RIGHT, Action.DOWN, Action.CW, Action.CCW, Action.HOLD);

    /** The setting for whether a device has separate bindings for the NES rules. */
    public static Setting<Boolean> separateForConsole(Device device) {
        return Setting.flag(section(device, Scope.CONSOLE) + ".enabled", false);
    }

    /** Returns the bindings that apply in a game. */
    public static KeyBindings inEffect(Settings settings, Device device, GameSetup setup) {
        if (device == Device.KEYBOARD && setup.spec().seats().secondPerson().isPresent()) {
            return new KeyMap(device, Scope.LEFT).bindings(settings);
        }
        return new KeyMap(
                        device,
                        setup.spec().has(Control.CONSOLE_BINDINGS) && settings.get(separateForConsole(device))
                                ? Scope.CONSOLE
                                : Scope.GENERAL)
                .bindings(settings);
    }

    public static List<KeyMap> of(Device device) {
        return ALL.stream().filter(map -> map.device == device).toList();
    }

    /** The actions that have keys in this map. */
    public List<Action> actions() {
        return Action.ALL.stream()
                .filter(action ->
                        scope != Scope.CONSOLE || action.button().isEmpty() || CONSOLE_BUTTONS.contains(action))
                .toList();
    }

    public Setting<List<String>> keys(Action action) {
        Scope owner = action.button().isPresent() ? scope : Scope.GENERAL;
        List<String> defaultValue = switch (owner) {
            case GENERAL, CONSOLE -> device.defaultKeys(action);
            case LEFT -> List.of(LEFT_KEYS.get(action.ordinal()));
            case RIGHT -> List.of(RIGHT_KEYS.get(action.ordinal()));
        };
        return new Setting<>(
                section(device, owner) + "." + Names.of(action), defaultValue, KeyMap::read, KeyMap::write);
    }

    /**
     * Returns this set's bindings. A command that the player never bound loses any default key that the player has
     * bound to something else, so a newly added command never steals a key.
     */
    public KeyBindings bindings(Settings settings) {
        List<Action> actions = actions();
        List<String> chosen = actions.stream()
                .map(this::keys)
                .filter(settings::has)
                .flatMap(setting -> settings.get(setting).stream())
                .toList();
        return KeyBindings.of(action -> {
            List<String> keys = actions.contains(action) ? settings.get(keys(action)) : List.of();
            boolean yields = action.button().isEmpty() && !settings.has(keys(action));
            return keys.stream().filter(key -> !yields || !chosen.contains(key)).toList();
        });
    }

    /**
     * Returns the setting changes that bind a key to an action, and unbind it from any action that it would conflict
     * with.
     */
    public Settings bind(Settings settings, Action action, String key) {
        Settings changes = Settings.DEFAULT;
        for (KeyMap map : conflictingMaps(action)) {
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
    public Optional<Action> conflictingAction(Settings settings, Action action, String key) {
        return conflictingMaps(action).stream()
                .flatMap(map -> map.bindings(settings).actionOf(key).stream())
                .findFirst();
    }

    public Settings unbind(Settings settings, Action action, String key) {
        List<String> fewer = settings.get(keys(action)).stream()
                .filter(other -> !other.equals(key))
                .toList();
        return Settings.DEFAULT.with(keys(action), fewer);
    }

    /** Returns all the settings that belong to this set of bindings. */
    public List<Setting<?>> settings() {
        return Stream.<Setting<?>>concat(
                        Stream.of(separateForConsole(device)).filter(own -> scope == Scope.CONSOLE),
                        actions().stream()
                                .filter(action -> scope == Scope.GENERAL
                                        || action.button().isPresent())
                                .map(this::keys))
                .toList();
    }

    /**
     * Returns the sets in which an action's key must be unused. For a command, that is every set of the device. For a
     * game button, it is this set, and also the other player's set when two share a keyboard.
     */
    private List<KeyMap> conflictingMaps(Action action) {
        return of(device).stream()
                .filter(map -> action.button().isEmpty() || map.equals(this) || (map.isShared() && isShared()))
                .toList();
    }

    private boolean isShared() {
        return scope == Scope.LEFT || scope == Scope.RIGHT;
    }

    private static String section(Device device, Scope scope) {
        return switch (scope) {
            case GENERAL -> device == Device.KEYBOARD ? "keys" : "gamepad";
            case CONSOLE -> device == Device.KEYBOARD ? "nesKeys" : "nesGamepad";
            case LEFT -> "leftKeys";
            case RIGHT -> "rightKeys";
        };
    }

    /** Reads a list of key names. A single key may be written without a list. */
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
