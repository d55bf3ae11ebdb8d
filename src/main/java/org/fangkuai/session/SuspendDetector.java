package org.fangkuai.session;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Adds the time that the computer was asleep to a monotonic clock, which on some systems stops during sleep. The game
 * then sees the gap, and pauses.
 */
public final class SuspendDetector {
    private static final long MIN_SLEEP = TimeUnit.SECONDS.toNanos(2);

    private final LongSupplier wallMillis;
    private long wallOffset;
    private long sleptNanos;

    public SuspendDetector(LongSupplier wallMillis, long nanos) {
        this.wallMillis = wallMillis;
        this.wallOffset = wallOffsetFrom(nanos);
    }

    public long withSleep(long nanos) {
        long offsetNow = wallOffsetFrom(nanos);
        if (offsetNow - wallOffset >= MIN_SLEEP) {
            sleptNanos += offsetNow - wallOffset;
        }
        wallOffset = offsetNow;
        return nanos + sleptNanos;
    }

    private long wallOffsetFrom(long nanos) {
        return TimeUnit.MILLISECONDS.toNanos(wallMillis.getAsLong()) - nanos;
    }
}
