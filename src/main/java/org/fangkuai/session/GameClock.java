package org.fangkuai.session;

import java.util.concurrent.TimeUnit;
import org.fangkuai.rules.Time;

/** Converts real time into game time. It gives keys and pulses their time stamps, and never runs backwards. */
final class GameClock {
    private static final long MAX_STEP = TimeUnit.MILLISECONDS.toNanos(50);
    private static final long STALL = TimeUnit.SECONDS.toNanos(2);

    private long lastNanos;
    private long countedNanos;

    /** Continues from a game time, rounded up to a whole millisecond. */
    GameClock(long time) {
        countedNanos = TimeUnit.MILLISECONDS.toNanos((time + Time.MILLISECOND - 1) / Time.MILLISECOND);
    }

    /** Continues from this moment, without counting the time since the previous call. */
    void skipTo(long nanos) {
        lastNanos = nanos;
    }

    boolean hasStalled(long nanos) {
        return nanos - lastNanos >= STALL;
    }

    /**
     * Advances the clock, and returns the game time that was added. A long gap counts as a short step, so that lag
     * neither turns a tap into a held key nor makes the game jump ahead.
     */
    long advanceTo(long nanos) {
        long before = time();
        long gap = nanos - lastNanos;
        if (gap > 0) {
            lastNanos = nanos;
            countedNanos += Math.min(gap, MAX_STEP);
        }
        return time() - before;
    }

    /** The time counted, in whole milliseconds. */
    long time() {
        return Time.millis(TimeUnit.NANOSECONDS.toMillis(countedNanos));
    }
}
