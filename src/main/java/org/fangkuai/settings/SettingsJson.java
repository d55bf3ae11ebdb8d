package org.fangkuai.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.fangkuai.input.Action;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Device;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.input.PadButton;
import org.fangkuai.input.Shortcut;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonFields;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Reads settings from a JSON document and writes them to it. Unknown members are left unchanged. */
final class SettingsJson {
    static final int VERSION = 1;

    private static final String VERSION_KEY = "version";

    private final Predicate<String> isKeyboardKey;

    SettingsJson(Predicate<String> isKeyboardKey) {
        this.isKeyboardKey = isKeyboardKey;
    }

    /** Returns the document's format version. A missing or invalid version counts as the current one. */
    static long version(JsonObject document) {
        try {
            return new JsonFields(document)
                    .read(VERSION_KEY, value -> Json.whole(value, 0, Long.MAX_VALUE))
                    .orElse((long) VERSION);
        } catch (BadInputException mistyped) {
            return VERSION;
        }
    }

    /** Reads all settings. Each bad value is reported and skipped. */
    Settings read(JsonObject typed, Consumer<Message> problems) {
        JsonObject document = typed.deepCopy();
        SettingNames names = settingNames();
        names.nest(document);
        Settings settings = Settings.DEFAULT;
        for (Setting<?> setting : fixedSettings()) {
            settings = read(document, setting, settings, problems);
        }
        for (Mode mode : Modes.ALL) {
            // Each choice may change which options follow it.
            for (int index = 0; index < GameSettings.optionsOf(mode, settings).size(); index++) {
                settings = read(document, GameSettings.optionsOf(mode, settings).get(index), settings, problems);
            }
        }
        reportSharedKeys(settings, problems);
        reportSharedChords(settings, problems);
        if (version(document) <= VERSION) {
            names.reportUnknown(document, problems);
        }
        return settings;
    }

    /** Writes the changes, and any fixed setting that the document lacks, so that a person sees what can be set. */
    void write(JsonObject document, Settings changes) {
        if (new JsonFields(document).spelling(VERSION_KEY).isEmpty()) {
            document.addProperty(VERSION_KEY, VERSION);
        }
        settingNames().nest(document);
        Settings all = read(document, problem -> {}).with(changes);
        Settings values = withKeysInEffect(all);
        for (Setting<?> setting : fixedSettings()) {
            if (changes.has(setting) || isMissing(document, setting)) {
                put(document, setting, values);
            }
        }
        Modes.ALL.stream()
                .flatMap(mode -> GameSettings.optionsOf(mode, all).stream())
                .filter(changes::has)
                .forEach(choice -> put(document, choice, changes));
    }

    List<Setting<?>> fixedSettings() {
        List<Setting<?>> settings = new ArrayList<>(GameSettings.ALL);
        Stream.of(
                        LookSettings.LOOK,
                        LookSettings.ACCESS,
                        HudSettings.ALL,
                        SoundSettings.ALL,
                        BotSettings.ALL,
                        OnlineSettings.ALL,
                        WindowSettings.ALL,
                        HandlingSettings.ALL)
                .forEach(settings::addAll);
        for (KeyMap map : KeyMap.ALL) {
            map.settings().forEach(setting -> settings.add(setting.checkedBy(value -> checkKeys(value, map.device()))));
        }
        ShortcutMap.ALL.forEach(setting -> settings.add(setting.checkedBy(this::checkChords)));
        return settings;
    }

    private SettingNames settingNames() {
        Stream<Setting<?>> options =
                Modes.ALL.stream().flatMap(mode -> GameSettings.optionsOf(mode, Settings.DEFAULT).stream());
        return new SettingNames(Stream.concat(
                        Stream.of(VERSION_KEY),
                        Stream.concat(fixedSettings().stream(), options).map(Setting::path))
                .toList());
    }

    /** A default key that has given way must not be written, because it would then count as the player's choice. */
    private static Settings withKeysInEffect(Settings settings) {
        Settings inEffect = Settings.DEFAULT;
        for (KeyMap map : KeyMap.ALL) {
            KeyBindings bindings = map.bindings(settings);
            for (Action action : map.actions()) {
                if (!inEffect.has(map.keys(action))) {
                    inEffect = inEffect.with(map.keys(action), bindings.claimedBy(action));
                }
            }
        }
        for (Shortcut shortcut : Shortcut.ALL) {
            inEffect = inEffect.with(ShortcutMap.keys(shortcut), ShortcutMap.ownKeys(settings, shortcut));
        }
        return inEffect.with(settings);
    }

    private void checkChords(Object value) {
        for (Object name : (List<?>) value) {
            String key = Chord.parse(name.toString()).key();
            if (!isKeyboardKey.test(key) || !Chord.canEndIn(key)) {
                throw new BadInputException("error.unknownKey", Message.excerpt(name.toString()));
            }
        }
    }

    private static void reportSharedChords(Settings settings, Consumer<Message> problems) {
        for (Shortcut shortcut : Shortcut.ALL) {
            Setting<List<String>> setting = ShortcutMap.keys(shortcut);
            for (String chord : settings.has(setting) ? ShortcutMap.keysOf(settings, shortcut) : List.<String>of()) {
                ShortcutMap.shortcutOf(settings, shortcut.screen(), chord)
                        .filter(owner -> owner != shortcut)
                        .ifPresent(owner -> problems.accept(Message.of(
                                "settings.sharedKey",
                                chord,
                                ShortcutMap.keys(owner).path(),
                                setting.path())));
            }
        }
    }

    private void checkKeys(Object value, Device device) {
        if (value instanceof List<?> keys) {
            for (Object key : keys) {
                if (device == Device.GAMEPAD) {
                    Names.parse(key.toString(), List.of(PadButton.values()), PadButton::name);
                } else if (!isKeyboardKey.test(key.toString())) {
                    throw new BadInputException("error.unknownKey", Message.excerpt(key.toString()));
                }
            }
        }
    }

    private static void reportSharedKeys(Settings settings, Consumer<Message> problems) {
        for (KeyMap map : KeyMap.ALL) {
            if (map.scope() == KeyMap.Scope.GENERAL
                    || (map.scope() == KeyMap.Scope.CONSOLE && settings.get(KeyMap.separateForConsole(map.device())))) {
                KeyBindings bindings = map.bindings(settings);
                map.actions()
                        .forEach(action -> bindings.claimedBy(action)
                                .forEach(key -> bindings.actionOf(key)
                                        .filter(owner -> owner != action)
                                        .ifPresent(owner -> problems.accept(Message.of(
                                                "settings.sharedKey",
                                                key,
                                                map.keys(owner).path(),
                                                map.keys(action).path())))));
            }
        }
    }

    private static <T> Settings read(
            JsonObject document, Setting<T> setting, Settings settings, Consumer<Message> problems) {
        Optional<JsonElement> found = Optional.of(document);
        String place = "";
        try {
            for (String name : names(setting)) {
                found = found.flatMap(parent -> JsonFields.of(parent).read(name, value -> value));
                place = place.isEmpty() ? name : place + "." + name;
            }
            return found.map(value -> settings.with(setting, setting.reader().apply(value)))
                    .orElse(settings);
        } catch (BadInputException error) {
            problems.accept(Message.of("settings.badValue", place, error.reason()));
            return settings;
        }
    }

    /**
     * Whether the document lacks a setting. If a parent on the setting's path is not an object, that is a bad value
     * rather than a missing one, and it stays until the setting is changed.
     */
    private static boolean isMissing(JsonObject document, Setting<?> setting) {
        JsonElement found = document;
        for (String name : names(setting)) {
            if (!(found instanceof JsonObject parent)) {
                return false;
            }
            found = parent.get(new JsonFields(parent).spelling(name).orElse(name));
            if (found == null) {
                return true;
            }
        }
        return false;
    }

    private static <T> void put(JsonObject document, Setting<T> setting, Settings values) {
        JsonObject parent = document;
        for (Iterator<String> names = names(setting).iterator(); names.hasNext(); ) {
            String name = names.next();
            String key = new JsonFields(parent).spelling(name).orElse(name);
            if (!names.hasNext()) {
                parent.add(key, setting.writer().apply(values.get(setting)));
            } else {
                JsonObject child = parent.get(key) instanceof JsonObject present ? present : new JsonObject();
                parent.add(key, child);
                parent = child;
            }
        }
    }

    private static List<String> names(Setting<?> setting) {
        return List.of(setting.path().split("\\.", -1));
    }
}
