package org.fangkuai.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.function.Function;
import org.fangkuai.text.BadInputException;

/**
 * Looks up the members of a JSON object, ignoring letter case. An error in a member is reported with the member's name.
 */
public record JsonFields(JsonObject object) {
    public static JsonFields of(JsonElement value) {
        return new JsonFields(Json.object(value));
    }

    /**
     * Returns the key as this object spells it, if the object has it. If there are several spellings, the last one
     * wins.
     */
    public Optional<String> spelling(String name) {
        return object.keySet().stream()
                .filter(key -> key.strip().equalsIgnoreCase(name))
                .reduce((earlier, later) -> later);
    }

    /** Reads a member, or returns empty if the member is missing or null. */
    public <T> Optional<T> read(String name, Function<JsonElement, T> reader) {
        try {
            return spelling(name)
                    .map(object::get)
                    .filter(value -> !value.isJsonNull())
                    .map(reader);
        } catch (BadInputException error) {
            throw error.in(name);
        }
    }

    public <T> T require(String name, Function<JsonElement, T> reader) {
        return read(name, reader).orElseThrow(() -> new BadInputException("error.missing", name));
    }

    public int integer(String name, int min, int max, int otherwise) {
        return read(name, value -> Json.integer(value, min, max)).orElse(otherwise);
    }

    public <T> Optional<T> text(String name, Function<String, T> reader) {
        return read(name, value -> reader.apply(Json.text(value)));
    }
}
