package org.fangkuai.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.Optional;
import java.util.function.Function;
import org.fangkuai.text.BadInputException;

/** The members of a JSON object, found in any letter case. A fault in one is reported with its name. */
public record JsonFields(JsonObject object) {
    public static JsonFields of(JsonElement value) {
        return new JsonFields(Json.object(value));
    }

    /** The name as this object spells it, if it has it. The last of several spellings counts. */
    public Optional<String> spelling(String name) {
        return object.keySet().stream()
                .filter(key -> key.strip().equalsIgnoreCase(name))
                .reduce((earlier, later) -> later);
    }

    /** Empty if the member is missing or null. */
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
