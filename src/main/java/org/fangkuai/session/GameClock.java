package org.fangkuai.session;

import java.util.concurrent.TimeUnit;
import org.fangkuai.rules.Time;

/** Counts the real time that may be played. It stamps keys and pulses alike, and never runs backwards. */
final class GameClock {
    private static final long LONGEST_STEP = TimeUnit.MILLISECONDS.toNanos(50);
    private static final long STALL = TimeUnit.SECONDS.toNanos(2);

    private long lastNanos;
    private long countedNanos;

    /** Counts on from a game's time, rounded up to a whole millisecond. */
    GameClock(long time) {
        countedNanos = TimeUnit.MILLISECONDS.toNanos((time + Time.MILLISECOND - 1) / Time.MILLISECOND);
    }

    /** Goes on from this moment, leaving out the time since the last. */
    void skipTo(long nanos) {
        lastNanos = nanos;
    }

    boolean hasStalled(long nanos) {
        return nanos - lastNanos >= STALL;
    }

    /** A hiccup counts as a short step, so that a tap does not become a hold and no lost time is played at once. Returns the time that this added. */
    long advanceTo(long nanos) {
        long before = time();
        long gap = nanos - lastNanos;
        if (gap > 0) {
            lastNanos = nanos;
            countedNanos += Math.min(gap, LONGEST_STEP);
        }
        return time() - before;
    }

    /** The time counted, in whole milliseconds. */
    long time() {
        return Time.millis(TimeUnit.NANOSECONDS.toMillis(countedNanos));
    }
}
