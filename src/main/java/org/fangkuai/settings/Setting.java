package org.fangkuai.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fangkuai.input.Frames;
import org.fangkuai.json.Json;
import org.fangkuai.text.Names;

/**
 * One thing that a player can set, and its form in the file.
 *
 * @param path its place in the file, with a dot between the names of nested objects
 */
public record Setting<T>(
        String path, T defaultValue, Function<JsonElement, T> reader, Function<T, JsonElement> writer) {
    static Setting<Boolean> flag(String path, boolean defaultValue) {
        return new Setting<>(path, defaultValue, Json::flag, JsonPrimitive::new);
    }

    static Setting<Integer> number(String path, int min, int max, int defaultValue) {
        return new Setting<>(path, defaultValue, value -> Json.integer(value, min, max), JsonPrimitive::new);
    }

    /** Creates a setting for a time in milliseconds, which may also be written in frames. */
    static Setting<Integer> time(String path, int max, int defaultValue) {
        return new Setting<>(
                path, defaultValue, value -> Frames.parseMillis(Json.word(value), false, max), JsonPrimitive::new);
    }

    static <T> Setting<T> oneOf(String path, List<T> values, Function<T, String> nameOf, T defaultValue) {
        return new Setting<>(
                path,
                defaultValue,
                value -> Names.parse(Json.word(value), values, nameOf),
                value -> new JsonPrimitive(nameOf.apply(value)));
    }

    static <E extends Enum<E>> Setting<E> constant(String path, E defaultValue) {
        return oneOf(path, List.of(defaultValue.getDeclaringClass().getEnumConstants()), Names::of, defaultValue);
    }

    /** Creates a setting for an enum constant, where "auto" stands for an empty value. */
    static <E extends Enum<E>> Setting<Optional<E>> automatic(String path, Class<E> type) {
        return oneOf(path, autoOr(type), value -> value.map(Names::of).orElse("auto"), Optional.empty());
    }

    static <E extends Enum<E>> List<Optional<E>> autoOr(Class<E> type) {
        return Stream.concat(
                        Stream.of(Optional.<E>empty()),
                        Stream.of(type.getEnumConstants()).map(Optional::of))
                .toList();
    }

    static Setting<String> text(String path) {
        return new Setting<>(path, "", Json::word, JsonPrimitive::new);
    }

    /** Returns the same setting with an extra check on each value that is read. */
    Setting<T> checkedBy(Consumer<T> check) {
        Function<JsonElement, T> checked = json -> {
            T value = reader.apply(json);
            check.accept(value);
            return value;
        };
        return new Setting<>(path, defaultValue, checked, writer);
    }
}
