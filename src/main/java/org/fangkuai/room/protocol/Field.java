package org.fangkuai.room.protocol;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.fangkuai.json.Json;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;
import org.fangkuai.text.VisibleText;

/**
 * A value of a message, read strictly: it must have exactly the right type, and lie within its limits. Otherwise a
 * {@link ProtocolException} names the field.
 */
record Field(String name, JsonElement value) {
    /** The largest whole number that every JSON library reads exactly. */
    static final long MAX_EXACT = (1L << 53) - 1;

    static Field parse(String message) {
        try {
            return new Field("message", Json.parseObject(message));
        } catch (BadInputException notJson) {
            throw ProtocolException.badMessage("not a JSON object");
        }
    }

    Field get(String member) {
        require(value.isJsonObject());
        JsonElement found = value.getAsJsonObject().get(member);
        return new Field(member, found == null ? JsonNull.INSTANCE : found);
    }

    /** Returns empty for a field that is missing or null. */
    Optional<Field> optional() {
        return value.isJsonNull() ? Optional.empty() : Optional.of(this);
    }

    boolean flag() {
        require(value instanceof JsonPrimitive primitive && primitive.isBoolean());
        return value.getAsBoolean();
    }

    long whole(long min, long max) {
        require(value instanceof JsonPrimitive primitive && primitive.isNumber());
        try {
            long number = Long.parseLong(value.getAsString());
            require(number >= min && number <= max);
            return number;
        } catch (NumberFormatException notWhole) {
            throw wrong();
        }
    }

    int integer(int min, int max) {
        return (int) whole(min, max);
    }

    /** A whole number that is not negative. */
    int count() {
        return integer(0, Integer.MAX_VALUE);
    }

    /** A time, a seed or a score. */
    long large() {
        return whole(0, MAX_EXACT);
    }

    int seat() {
        return integer(0, Limits.MAX_PLAYERS - 1);
    }

    String word() {
        require(value instanceof JsonPrimitive primitive && primitive.isString());
        return value.getAsString();
    }

    /** Text that a person wrote, without its invisible characters. */
    String text(int maxLength) {
        String text = word();
        require(text.codePointCount(0, text.length()) <= maxLength);
        return VisibleText.of(text, maxLength).strip();
    }

    <T> T oneOf(List<T> choices, Function<? super T, String> nameOf) {
        String word = word();
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equals(word))
                .findFirst()
                .orElseThrow(this::wrong);
    }

    <E extends Enum<E>> E constant(Class<E> type) {
        return oneOf(List.of(type.getEnumConstants()), Names::of);
    }

    <T> List<T> list(int minSize, int maxSize, Function<Field, T> reader) {
        require(value instanceof JsonArray array && array.size() >= minSize && array.size() <= maxSize);
        List<T> items = new ArrayList<>();
        for (JsonElement item : value.getAsJsonArray()) {
            items.add(reader.apply(new Field(name, item)));
        }
        return items;
    }

    void require(boolean condition) {
        if (!condition) {
            throw wrong();
        }
    }

    ProtocolException wrong() {
        return ProtocolException.badMessage("wrong " + name);
    }
}
