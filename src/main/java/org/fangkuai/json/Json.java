package org.fangkuai.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.MalformedJsonException;
import java.io.IOException;
import java.io.StringReader;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Numbers;

/** Reads JSON values as people write them, and says what is wrong when they cannot be used. */
public final class Json {
    private static final Pattern PLACE = Pattern.compile("line (\\d+) column (\\d+)");
    static final int MAX_DEPTH = 64;

    private Json() {}

    public static JsonObject parseObject(String text) {
        JsonReader reader = new JsonReader(new StringReader(text));
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(MAX_DEPTH);
        try {
            JsonElement value = JsonParser.parseReader(reader);
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw new MalformedJsonException(reader.toString());
            }
            return object(value);
        } catch (JsonParseException | IOException e) {
            throw syntaxError(reader, text.contains("\n"));
        }
    }

    public static JsonObject object(JsonElement value) {
        if (!value.isJsonObject()) {
            throw expected("object", value);
        }
        return value.getAsJsonObject();
    }

    public static <T> List<T> list(JsonElement value, Function<JsonElement, T> item) {
        if (!value.isJsonArray()) {
            throw expected("list", value);
        }
        return value.getAsJsonArray().asList().stream().map(item).toList();
    }

    public static String text(JsonElement value) {
        if (!value.isJsonPrimitive() || !value.getAsJsonPrimitive().isString()) {
            throw expected("text", value);
        }
        return value.getAsString();
    }

    /** Returns a string, number or boolean as text, without surrounding spaces. */
    public static String word(JsonElement value) {
        if (!value.isJsonPrimitive()) {
            throw expected("word", value);
        }
        return value.getAsString().strip();
    }

    /** Reads a boolean, which may also be written in quotes. */
    public static boolean flag(JsonElement value) {
        String word = value.isJsonPrimitive() ? value.getAsString().strip() : "";
        if (!word.equalsIgnoreCase("true") && !word.equalsIgnoreCase("false")) {
            throw expected("flag", value);
        }
        return Boolean.parseBoolean(word);
    }

    public static int integer(JsonElement value, int min, int max) {
        return (int) whole(value, min, max);
    }

    /** Reads a whole number, which may also be in quotes or written as 3.0 or 1e3. */
    public static long whole(JsonElement value, long min, long max) {
        return Numbers.whole(value.isJsonPrimitive() ? value.getAsString() : value.toString(), min, max);
    }

    /** Reads a number that may have a fraction, to the precision of a double. It may also be in quotes. */
    public static double number(JsonElement value, long min, long max) {
        boolean isNumber = value.isJsonPrimitive() && value.getAsJsonPrimitive().isNumber();
        double number = isNumber
                ? value.getAsDouble()
                : Numbers.decimal(value.isJsonPrimitive() ? value.getAsString() : "")
                        .map(BigDecimal::doubleValue)
                        .orElse(Double.NaN);
        if (number >= (double) min && number <= (double) max) {
            return number;
        }
        throw new BadInputException("error.expected.number", quoted(value), Long.toString(min), Long.toString(max));
    }

    public static String quoted(JsonElement value) {
        return Message.excerpt(value.toString());
    }

    private static BadInputException expected(String kind, JsonElement value) {
        return new BadInputException("error.expected." + kind, quoted(value));
    }

    /** Gson exposes the position of a syntax error only through the reader's {@code toString()}. */
    static BadInputException syntaxError(JsonReader reader, boolean withLine) {
        Matcher place = PLACE.matcher(reader.toString());
        if (!place.find()) {
            throw new IllegalStateException(reader.toString());
        }
        return withLine
                ? new BadInputException("error.syntax.line", place.group(1), place.group(2))
                : new BadInputException("error.syntax.column", place.group(2));
    }
}
