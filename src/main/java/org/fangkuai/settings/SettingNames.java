package org.fangkuai.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.json.JsonFields;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.Message;

/**
 * Deals with the names in a settings file as people type them: with dots, or misspelt.
 *
 * @param paths the paths of the known settings
 */
record SettingNames(List<String> paths) {
    private static final int MIN_LENGTH_FOR_A_GUESS = 4;

    /**
     * Rewrites each dotted name of a setting as nested objects. The game never writes a dotted name, so it is the
     * player's own edit, and replaces a nested value.
     */
    void nest(JsonObject document) {
        nest(document, "");
    }

    /**
     * Reports the unknown names that a person must have meant as settings: dotted ones, and those close to a known
     * name. Any other may be a note, or a setting of a newer version.
     */
    void reportUnknown(JsonObject document, Consumer<Message> problems) {
        reportUnknown(document, "", problems);
    }

    private void nest(JsonObject object, String prefix) {
        for (String name : List.copyOf(object.keySet())) {
            if (object.get(name) instanceof JsonObject inner && isKnown(prefix + name)) {
                nest(inner, prefix + name + ".");
            }
        }
        for (String name : List.copyOf(object.keySet())) {
            if (name.contains(".") && isKnown(prefix + name)) {
                merge(object, name, object.remove(name));
            }
        }
    }

    private static void merge(JsonObject parent, String name, JsonElement value) {
        String[] parts = name.split("\\.", 2);
        String key = new JsonFields(parent).spelling(parts[0].strip()).orElse(parts[0].strip());
        if (parts.length == 2) {
            JsonObject child = parent.get(key) instanceof JsonObject present ? present : new JsonObject();
            parent.add(key, child);
            merge(child, parts[1], value);
        } else if (parent.get(key) instanceof JsonObject present && value instanceof JsonObject members) {
            members.asMap().forEach((member, inner) -> mergeMember(present, member, inner));
        } else {
            parent.add(key, value);
        }
    }

    /** A dotted name that is left in a nested object is unknown, and stays as it is. */
    private static void mergeMember(JsonObject parent, String name, JsonElement value) {
        if (name.contains(".")) {
            parent.add(name, value);
        } else {
            merge(parent, name, value);
        }
    }

    private void reportUnknown(JsonObject object, String prefix, Consumer<Message> problems) {
        object.asMap().forEach((name, value) -> {
            String path = prefix + name.strip();
            Optional<String> meant = isSettingOrSection(path) ? Optional.empty() : guess(path);
            if (meant.isPresent()) {
                problems.accept(Message.of("settings.misspelt", Message.excerpt(path), meant.get()));
            } else if (name.contains(".")) {
                problems.accept(Message.of("settings.unknown", Message.excerpt(path)));
            } else if (value instanceof JsonObject inner && isSettingOrSection(path)) {
                reportUnknown(inner, path + ".", problems);
            }
        });
    }

    /** A mode's options depend on each other, so any name under a mode counts. */
    private boolean isKnown(String path) {
        return isSettingOrSection(path)
                || Stream.concat(
                                Stream.of(WindowSettings.PLACE.path()),
                                Modes.ALL.stream().map(mode -> "modes." + mode.id()))
                        .anyMatch(parent -> plain(path).matches(plain(parent) + "(\\.[^.]+)?"));
    }

    private boolean isSettingOrSection(String path) {
        String section = plain(path) + ".";
        return paths.stream().anyMatch(known -> (known + ".").regionMatches(true, 0, section, 0, section.length()));
    }

    /** Finds a name that is one slip of the finger away, or a setting that was written without its section. */
    private Optional<String> guess(String path) {
        String typed = plain(Message.excerpt(path)).replaceAll("[ _-]", "");
        Set<String> slips = withoutOneLetter(typed);
        Stream<String> sections = paths.stream().map(known -> known.replaceFirst("\\.[^.]*$", ""));
        return Stream.concat(paths.stream(), sections)
                .filter(known -> plain(known).endsWith("." + typed)
                        || (typed.length() >= MIN_LENGTH_FOR_A_GUESS
                                && !Collections.disjoint(slips, withoutOneLetter(plain(known)))))
                .findFirst();
    }

    /** Two names share one of these if they differ by one added, changed or swapped letter. */
    private static Set<String> withoutOneLetter(String name) {
        return IntStream.rangeClosed(0, name.length())
                .mapToObj(index ->
                        new StringBuilder(name).delete(index, index + 1).toString())
                .collect(Collectors.toSet());
    }

    private static String plain(String path) {
        return Stream.of(path.split("\\.", -1))
                .map(String::strip)
                .collect(Collectors.joining("."))
                .toLowerCase(Locale.ROOT);
    }
}
