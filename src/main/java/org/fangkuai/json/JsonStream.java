package org.fangkuai.json;

import com.google.gson.JsonElement;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.util.function.Consumer;
import org.fangkuai.text.BadInputException;

/**
 * Reads a large JSON text part by part. Only the values that the caller asks for become trees, and each of those is
 * limited in size, so no text can fill the memory.
 */
public final class JsonStream {
    private static final int MAX_VALUES = 100_000;

    private final EndAwareReader text;
    private final CountingReader reader;

    @FunctionalInterface
    private interface Reading<T> {
        T get() throws IOException;
    }

    public JsonStream(Reader source) {
        text = new EndAwareReader(source);
        reader = new CountingReader(text);
        reader.setStrictness(Strictness.STRICT);
        reader.setNestingLimit(Json.MAX_DEPTH);
    }

    public boolean isAtList() {
        return attempt(reader::peek) == JsonToken.BEGIN_ARRAY;
    }

    /**
     * Calls {@code member} with each name of the next object. It must read or skip that member's value. A value that
     * is not an object is skipped.
     */
    public void members(Consumer<String> member) {
        attempt(() -> {
            if (reader.peek() != JsonToken.BEGIN_OBJECT) {
                return skip();
            }
            reader.beginObject();
            while (reader.hasNext()) {
                member.accept(reader.nextName());
            }
            reader.endObject();
            return this;
        });
    }

    /** Calls {@code item} for each item of the next list, as {@link #members} does for an object. */
    public void items(Runnable item) {
        attempt(() -> {
            if (!isAtList()) {
                return skip();
            }
            reader.beginArray();
            while (reader.hasNext()) {
                item.run();
            }
            reader.endArray();
            return this;
        });
    }

    public JsonElement value() {
        return attempt(reader::tree);
    }

    /** Reads a value that may be a string with line breaks in it, as a chat or a mail leaves a long one. */
    public JsonElement wrappedValue() {
        reader.setStrictness(Strictness.LENIENT);
        JsonElement value = value();
        reader.setStrictness(Strictness.STRICT);
        return value;
    }

    public JsonStream skip() {
        return attempt(() -> {
            reader.skipValue();
            return this;
        });
    }

    /** Refuses anything but white space after the value that was read. */
    public void requireEnd() {
        try {
            if (reader.peek() != JsonToken.END_DOCUMENT) {
                throw syntaxError();
            }
        } catch (IOException e) {
            throw syntaxError();
        }
    }

    private <T> T attempt(Reading<T> reading) {
        try {
            return reading.get();
        } catch (IOException | JsonParseException e) {
            throw text.hasEnded ? new BadInputException("error.syntax.cutShort") : syntaxError();
        }
    }

    private BadInputException syntaxError() {
        return Json.syntaxError(reader, true);
    }

    /** Gson reports a text that stops too early in the same way as any other error. */
    private static final class EndAwareReader extends FilterReader {
        private boolean hasEnded;

        EndAwareReader(Reader source) {
            super(source);
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int count = super.read(buffer, offset, length);
            hasEnded = count < 0;
            return count;
        }
    }

    /** Gson calls {@code hasNext} before each value of a tree, which is where they can be counted. */
    private static final class CountingReader extends JsonReader {
        private long valuesLeft = Long.MAX_VALUE;

        CountingReader(Reader source) {
            super(source);
        }

        JsonElement tree() {
            valuesLeft = MAX_VALUES;
            JsonElement tree = JsonParser.parseReader(this);
            valuesLeft = Long.MAX_VALUE;
            return tree;
        }

        @Override
        public boolean hasNext() throws IOException {
            if (valuesLeft-- == 0) {
                throw new BadInputException("error.tooManyValues", MAX_VALUES);
            }
            return super.hasNext();
        }
    }
}
