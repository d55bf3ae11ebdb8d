package org.fangkuai.room;

import org.fangkuai.room.protocol.Limits;
import org.fangkuai.rules.Time;

/**
 * Stamps the inputs of a player's own board. As offline, a stall of the window counts as a short step, so that a tap
 * does not become a held key. The lost time is then made up gradually, because the round has not waited.
 */
final class BoardClock {
    private static final long MAX_STEP = Time.millis(50);
    private static final long MAX_OWED = Time.millis(500);

    /** While it makes up time, the clock runs faster by one part in this many. */
    private static final int CATCH_UP_PARTS = 4;

    private long roundTime;
    private long time;

    /** Follows the round's clock, and never runs backwards. */
    void advanceTo(long moment) {
        long step = Math.max(0, Math.min(moment - roundTime, MAX_STEP));
        roundTime = Math.max(roundTime, Math.min(moment, Limits.LAST_STAMP));
        time = Math.max(roundTime - MAX_OWED, Math.min(roundTime, time + step + step / CATCH_UP_PARTS));
    }

    /** Whole milliseconds keep replays small. */
    long time() {
        return time - time % Time.MILLISECOND;
    }
}
