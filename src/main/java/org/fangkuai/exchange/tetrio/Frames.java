package org.fangkuai.exchange.tetrio;

import com.google.gson.JsonPrimitive;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonTree;
import org.fangkuai.rules.Time;

/** TETR.IO's time, which is counted in frames and fractions of a frame. */
final class Frames {
    static final int PER_SECOND = 60;
    static final int PER_HOUR = 3600 * PER_SECOND;

    private Frames() {}

    static long toTime(double frames) {
        return Math.round(frames * Time.SECOND / PER_SECOND);
    }

    /** Reads a frame's number, and refuses one that is beyond the longest game. */
    static int read(JsonTree frame) {
        int last = Limits.HOURS_PER_GAME * PER_HOUR;
        if (frame.value() instanceof JsonPrimitive number && number.isNumber() && number.getAsDouble() > last) {
            throw Limits.gameTooLong();
        }
        return frame.require(value -> Json.number(value, 0, last)).intValue();
    }
}
