package org.fangkuai.settings;

import com.google.gson.JsonPrimitive;
import java.util.List;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.json.Json;

/** The settings for the built-in bot and for an external bot program. */
public final class BotSettings {
    private static final String AUTO_SHIFT = "autoShift";

    /** How fast the player shifts under the NES rules. Hints and the demo stay within this speed. */
    public static final Setting<Integer> TAPS = new Setting<>(
            "bot.taps",
            InputSpeed.AUTO_SHIFT,
            value -> Json.word(value).equalsIgnoreCase(AUTO_SHIFT)
                    ? InputSpeed.AUTO_SHIFT
                    : Json.integer(value, InputSpeed.MIN_TAPS, InputSpeed.MAX_TAPS),
            taps -> taps == InputSpeed.AUTO_SHIFT ? new JsonPrimitive(AUTO_SHIFT) : new JsonPrimitive(taps));

    public static final Setting<String> PROGRAM = Setting.text("bot.program");
    public static final List<Setting<?>> ALL = List.of(TAPS, PROGRAM);

    private BotSettings() {}
}
