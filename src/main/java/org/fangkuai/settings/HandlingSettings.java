package org.fangkuai.settings;

import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import java.util.List;
import org.fangkuai.json.Json;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;

/** The settings that make up a {@link Handling}. */
public final class HandlingSettings {
    public static final int MAX_DAS = 500;
    public static final int MAX_ARR = 200;
    public static final int MAX_PAUSE = 300;
    public static final int SLOWEST_SOFT_DROP = 5;
    public static final int FASTEST_SOFT_DROP = 40;

    private static final Handling DEFAULT = Handling.DEFAULT;
    private static final String INSTANT = "instant";

    public static final Setting<Integer> DAS = Setting.time("handling.das", MAX_DAS, DEFAULT.das());
    public static final Setting<Integer> ARR = Setting.time("handling.arr", MAX_ARR, DEFAULT.arr());
    public static final Setting<Integer> SOFT_DROP = new Setting<>(
            "handling.softDrop",
            DEFAULT.softDropFactor(),
            HandlingSettings::softDropFactor,
            factor -> factor == Handling.INSTANT ? new JsonPrimitive(INSTANT) : new JsonPrimitive(factor));
    public static final Setting<Boolean> SOFT_DROP_CARRIES =
            Setting.flag("handling.softDropCarries", DEFAULT.softDropCarries());
    public static final Setting<Handling.Opposite> OPPOSITE = Setting.constant("handling.opposite", DEFAULT.opposite());
    public static final Setting<Integer> DROP_GUARD =
            Setting.time("handling.dropGuard", MAX_PAUSE, DEFAULT.dropGuard());
    public static final Setting<KickStyle> KICKS =
            Setting.oneOf("handling.kicks", KickStyle.ALL, KickStyle::id, DEFAULT.kicks());
    public static final Setting<Integer> DAS_CUT = Setting.time("handling.dasCut", MAX_PAUSE, DEFAULT.dasCut());
    public static final Setting<Boolean> INITIAL_ACTIONS =
            Setting.flag("handling.initialActions", DEFAULT.initialActions());

    public static final List<Setting<?>> ALL =
            List.of(DAS, ARR, SOFT_DROP, SOFT_DROP_CARRIES, OPPOSITE, DROP_GUARD, KICKS, DAS_CUT, INITIAL_ACTIONS);

    private HandlingSettings() {}

    public static Handling handling(Settings settings) {
        return new Handling(
                settings.get(DAS),
                settings.get(ARR),
                settings.get(SOFT_DROP),
                settings.get(SOFT_DROP_CARRIES),
                settings.get(OPPOSITE),
                settings.get(DROP_GUARD),
                settings.get(KICKS),
                settings.get(DAS_CUT),
                settings.get(INITIAL_ACTIONS));
    }

    private static int softDropFactor(JsonElement value) {
        return Json.word(value).equalsIgnoreCase(INSTANT)
                ? Handling.INSTANT
                : Json.integer(value, SLOWEST_SOFT_DROP, FASTEST_SOFT_DROP);
    }
}
