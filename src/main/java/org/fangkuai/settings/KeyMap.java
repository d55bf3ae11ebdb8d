package org.fangkuai.settings;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.input.Action;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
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

    public static final KeyMap GENERAL = new KeyMap(Device.KEYBOARD, Scope.GENERAL);
    public static final KeyMap SECOND_PLAYER = new KeyMap(Device.KEYBOARD, Scope.RIGHT);
    public static final List<KeyMap> ALL = List.of(
            GENERAL,
            new KeyMap(Device.KEYBOARD, Scope.CONSOLE),
            new KeyMap(Device.KEYBOARD, Scope.LEFT),
            SECOND_PLAYER,
            new KeyMap(Device.GAMEPAD, Scope.GENERAL),
            new KeyMap(Device.GAMEPAD, Scope.CONSOLE));

    /** The default keys for two players, in the order of the {@link Action} constants. */
    private static final List<String> LEFT_KEYS = List.of("A", "D", "S", "W", "V", "C", "F", "Q");

    private static final List<String> RIGHT_KEYS = List.of("LEFT", "RIGHT", "DOWN", "UP", "PERIOD", "COMMA", "L", "K");

    /** Default keys of game buttons that a settings file of the first release may use for something else. */
    private static final Set<String> LATER_DEFAULTS = Set.of("DIGIT1", "DIGIT2");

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
        return KeyLists.setting(section(device, owner) + "." + Names.of(action), defaultValue);
    }

    /**
     * Returns this set's bindings. An action that the player never bound loses a default key that the player has bound
     * to something else, if the action is a command or the key was added later. So a new default never steals a key.
     */
    public KeyBindings bindings(Settings settings) {
        List<Action> actions = actions();
        List<String> chosen = actions.stream()
                .map(this::keys)
                .filter(settings::has)
                .flatMap(setting -> settings.get(setting).stream())
                .toList();
        return KeyBindings.of(action -> {
            Setting<List<String>> setting = keys(action);
            List<String> keys = actions.contains(action) ? settings.get(setting) : List.of();
            return keys.stream()
                    .filter(key -> settings.has(setting) || !chosen.contains(key) || !yields(action, key))
                    .toList();
        });
    }

    /** The keys that an action has, without the defaults that it has lost. */
    public List<String> keysOf(Settings settings, Action action) {
        return bindings(settings).claimedBy(action);
    }

    /**
     * Returns the setting changes that bind a key to an action, and unbind it from any action that it would conflict
     * with.
     */
    public Settings bind(Settings settings, Action action, String key) {
        Settings changes = Settings.DEFAULT;
        for (KeyMap map : conflictingMaps(action)) {
            KeyBindings bindings = map.bindings(settings);
            for (Action other : map.actions()) {
                if (bindings.claimedBy(other).contains(key)) {
                    changes = changes.with(map.unbind(settings, other, key));
                }
            }
        }
        return changes.with(keys(action), KeyLists.with(keysOf(settings, action), key));
    }

    /** The action from which {@link #bind} would take a key. */
    public Optional<Action> conflictingAction(Settings settings, Action action, String key) {
        return conflictingMaps(action).stream()
                .flatMap(map -> map.bindings(settings).actionOf(key).stream())
                .findFirst();
    }

    public Settings unbind(Settings settings, Action action, String key) {
        return Settings.DEFAULT.with(keys(action), KeyLists.without(keysOf(settings, action), key));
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

    private static boolean yields(Action action, String key) {
        return action.button().isEmpty() || LATER_DEFAULTS.contains(key);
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
}
