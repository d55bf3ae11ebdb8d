package org.fangkuai.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonFields;

/** The settings that remember the window's position, size and state. */
public final class WindowSettings {
    private static final int MAX_COORDINATE = 100_000;

    /** The window's frame when it is neither maximised nor full screen. */
    public record Place(int x, int y, int width, int height) {}

    public static final Setting<Optional<Place>> PLACE =
            new Setting<>("window.place", Optional.empty(), WindowSettings::read, WindowSettings::write);
    public static final Setting<Boolean> MAXIMISED = Setting.flag("window.maximised", false);
    public static final Setting<Boolean> FULL_SCREEN = Setting.flag("window.fullScreen", false);
    static final List<Setting<?>> ALL = List.of(PLACE, MAXIMISED, FULL_SCREEN);

    private WindowSettings() {}

    private static Optional<Place> read(JsonElement value) {
        JsonFields fields = JsonFields.of(value);
        return Optional.of(new Place(
                number(fields, "x", -MAX_COORDINATE),
                number(fields, "y", -MAX_COORDINATE),
                number(fields, "width", 1),
                number(fields, "height", 1)));
    }

    private static int number(JsonFields fields, String name, int min) {
        return fields.require(name, value -> Json.integer(value, min, MAX_COORDINATE));
    }

    private static JsonElement write(Optional<Place> known) {
        return known.<JsonElement>map(place -> {
                    JsonObject object = new JsonObject();
                    object.addProperty("x", place.x());
                    object.addProperty("y", place.y());
                    object.addProperty("width", place.width());
                    object.addProperty("height", place.height());
                    return object;
                })
                .orElse(JsonNull.INSTANCE);
    }
}
