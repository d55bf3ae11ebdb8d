package org.fangkuai.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import java.util.List;
import java.util.function.Function;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Numbers;

/**
 * A place in JSON that a program wrote. Names are matched exactly, and a place that is not there reads as missing, so
 * a path can be followed without a check at each step. An error is reported with the last name of the path.
 */
public record JsonTree(String name, JsonElement value) {
    public static final JsonTree MISSING = of(JsonNull.INSTANCE);

    public static JsonTree of(JsonElement value) {
        return new JsonTree("", value);
    }

    public JsonTree get(String member) {
        JsonElement found = value.isJsonObject() ? value.getAsJsonObject().get(member) : null;
        return new JsonTree(member, found == null ? JsonNull.INSTANCE : found);
    }

    public boolean isPresent() {
        return !value.isJsonNull();
    }

    /** Returns this place, or the other one if only that is present. */
    public JsonTree or(JsonTree other) {
        return isPresent() || !other.isPresent() ? this : other;
    }

    /** Returns a string, number or boolean as text, and anything else as the empty string. */
    public String word() {
        return value.isJsonPrimitive() ? value.getAsString() : "";
    }

    /** Whether this is one of some words or numbers. A number matches however it is written, as 10.0 does 10. */
    public boolean isOneOf(List<String> values) {
        String plain = Numbers.decimal(word())
                .map(number -> number.stripTrailingZeros().toPlainString())
                .orElse(word());
        return value.isJsonPrimitive() && values.contains(plain);
    }

    public boolean flag(boolean otherwise) {
        return isPresent() ? require(Json::flag) : otherwise;
    }

    public double number(long min, long max, double otherwise) {
        return isPresent() ? require(number -> Json.number(number, min, max)) : otherwise;
    }

    public int integer(int min, int max, int otherwise) {
        return isPresent() ? integer(min, max) : otherwise;
    }

    public int integer(int min, int max) {
        return require(number -> Json.integer(number, min, max));
    }

    public <T> T require(Function<JsonElement, T> reader) {
        if (!isPresent()) {
            throw new BadInputException("error.missing", name);
        }
        try {
            return reader.apply(value);
        } catch (BadInputException error) {
            throw error.in(name);
        }
    }
}
