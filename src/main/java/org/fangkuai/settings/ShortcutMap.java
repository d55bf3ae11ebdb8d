package org.fangkuai.settings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.input.Action;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Device;
import org.fangkuai.input.Shortcut;
import org.fangkuai.text.Names;

/** The settings for the keys of the screens' shortcuts. */
public final class ShortcutMap {
    public static final List<Setting<?>> ALL =
            Shortcut.ALL.stream().<Setting<?>>map(ShortcutMap::keys).toList();

    private ShortcutMap() {}

    public static Setting<List<String>> keys(Shortcut shortcut) {
        return KeyLists.setting(Names.of(shortcut.screen()) + "Keys." + shortcut.id(), shortcut.defaultKeys());
    }

    /** The keys that trigger a shortcut. */
    public static List<String> keysOf(Settings settings, Shortcut shortcut) {
        return ownKeys(settings, shortcut).stream()
                .filter(key -> actionInTheWay(settings, shortcut, key).isEmpty())
                .toList();
    }

    /**
     * The keys that a shortcut has while no action is in their way. A default gives way to what the player has bound on
     * the same screen.
     */
    static List<String> ownKeys(Settings settings, Shortcut shortcut) {
        List<String> chosen = shortcut.screen().shortcuts().stream()
                .map(ShortcutMap::keys)
                .filter(settings::has)
                .flatMap(setting -> settings.get(setting).stream())
                .toList();
        return settings.get(keys(shortcut)).stream()
                .filter(key -> settings.has(keys(shortcut)) || !chosen.contains(key))
                .toList();
    }

    /** A chord that is bound to two shortcuts triggers only the first. */
    public static Optional<Shortcut> shortcutOf(Settings settings, Shortcut.Screen screen, String chord) {
        return screen.shortcuts().stream()
                .filter(shortcut -> ownKeys(settings, shortcut).contains(chord))
                .filter(shortcut -> actionInTheWay(settings, shortcut, chord).isEmpty())
                .findFirst();
    }

    /**
     * The action that keeps a chord from a shortcut. Practice is played with the game's keys, so they come first there.
     * So does a game button with Ctrl, if Ctrl is a game button too. Undo does not, because practice has its own, and
     * neither do the keys for targets.
     */
    public static Optional<Action> actionInTheWay(Settings settings, Shortcut shortcut, String name) {
        if (shortcut.screen() != Shortcut.Screen.PRACTICE) {
            return Optional.empty();
        }
        Chord chord = Chord.parse(name);
        boolean hasConsoleKeys = settings.get(KeyMap.separateForConsole(Device.KEYBOARD));
        return Stream.of(KeyMap.Scope.GENERAL, KeyMap.Scope.CONSOLE)
                .filter(scope -> scope == KeyMap.Scope.GENERAL || hasConsoleKeys)
                .map(scope -> new KeyMap(Device.KEYBOARD, scope).bindings(settings))
                .map(game -> chord.ctrl()
                        ? game.buttonOf("CONTROL").flatMap(ctrl -> game.buttonOf(chord.key()))
                        : game.actionOf(chord.key()))
                .flatMap(Optional::stream)
                .filter(action -> action != Action.UNDO && !action.choosesTarget())
                .findFirst();
    }

    /** Returns the setting changes that bind a chord, and take it from any other shortcut of the screen. */
    public static Settings bind(Settings settings, Shortcut shortcut, String chord) {
        Settings changes = Settings.DEFAULT;
        for (Shortcut other : shortcut.screen().shortcuts()) {
            if (keysOf(settings, other).contains(chord)) {
                changes = changes.with(unbind(settings, other, chord));
            }
        }
        return changes.with(keys(shortcut), KeyLists.with(ownKeys(settings, shortcut), chord));
    }

    public static Settings unbind(Settings settings, Shortcut shortcut, String chord) {
        return Settings.DEFAULT.with(keys(shortcut), KeyLists.without(ownKeys(settings, shortcut), chord));
    }
}
