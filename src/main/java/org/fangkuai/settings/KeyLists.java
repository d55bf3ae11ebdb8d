package org.fangkuai.settings;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.input.Chord;
import org.fangkuai.input.Layouts;
import org.fangkuai.json.Json;

/** Settings that hold a list of keys. */
final class KeyLists {
    private KeyLists() {}

    static Setting<List<String>> setting(String path, List<String> defaultValue) {
        return new Setting<>(path, defaultValue, KeyLists::read, KeyLists::write);
    }

    static List<String> with(List<String> keys, String key) {
        return Stream.concat(keys.stream(), Stream.of(key)).distinct().toList();
    }

    static List<String> without(List<String> keys, String key) {
        return keys.stream().filter(other -> !other.equals(key)).toList();
    }

    /** A single key may be written without a list. */
    private static List<String> read(JsonElement value) {
        List<String> names = value.isJsonArray() ? Json.list(value, Json::word) : List.of(Json.word(value));
        return names.stream()
                .map(name -> Stream.of(name.split("\\+", -1))
                        .map(part -> storedName(Normalizer.normalize(part.strip(), Normalizer.Form.NFC)))
                        .collect(Collectors.joining("+")))
                .map(name -> Chord.parse(name).name())
                .distinct()
                .toList();
    }

    private static String storedName(String typed) {
        String name = typed.toUpperCase(Locale.ROOT).replaceAll("[ -]", "_");
        return switch (name) {
            case "ESC" -> "ESCAPE";
            case "CTRL" -> "CONTROL";
            default ->
                name.matches("[0-9]") ? "DIGIT" + name : Layouts.nameOf(typed).orElse(name);
        };
    }

    private static JsonElement write(List<String> keys) {
        JsonArray names = new JsonArray();
        keys.forEach(names::add);
        return names;
    }
}
