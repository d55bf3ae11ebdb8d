package org.fangkuai.room.protocol;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.Collection;
import java.util.Optional;
import java.util.function.Function;

/** Builds a JSON object in one expression. */
final class ObjectBuilder {
    private final JsonObject object = new JsonObject();

    static ObjectBuilder message(String type) {
        return new ObjectBuilder().put("type", type);
    }

    static <T> JsonArray array(Collection<T> items, Function<T, JsonElement> writer) {
        JsonArray array = new JsonArray(items.size());
        items.forEach(item -> array.add(writer.apply(item)));
        return array;
    }

    ObjectBuilder put(String name, String value) {
        return put(name, new JsonPrimitive(value));
    }

    ObjectBuilder put(String name, long value) {
        return put(name, new JsonPrimitive(value));
    }

    ObjectBuilder put(String name, boolean value) {
        return put(name, new JsonPrimitive(value));
    }

    ObjectBuilder put(String name, JsonElement value) {
        object.add(name, value);
        return this;
    }

    ObjectBuilder putIfPresent(String name, Optional<? extends JsonElement> value) {
        value.ifPresent(present -> put(name, present));
        return this;
    }

    JsonObject build() {
        return object;
    }
}
