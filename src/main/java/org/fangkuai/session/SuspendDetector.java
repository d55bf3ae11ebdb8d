package org.fangkuai.session;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Adds the time that the computer slept to a monotonic clock, which on some systems stands still meanwhile. A game then
 * sees the gap, and pauses.
 */
public final class SuspendDetector {
    private static final long SLEEP = TimeUnit.SECONDS.toNanos(2);

    private final LongSupplier wallMillis;
    private long lead;
    private long slept;

    public SuspendDetector(LongSupplier wallMillis, long nanos) {
        this.wallMillis = wallMillis;
        this.lead = leadOver(nanos);
    }

    public long withSleep(long nanos) {
        long leadNow = leadOver(nanos);
        if (leadNow - lead >= SLEEP) {
            slept += leadNow - lead;
        }
        lead = leadNow;
        return nanos + slept;
    }

    private long leadOver(long nanos) {
        return TimeUnit.MILLISECONDS.toNanos(wallMillis.getAsLong()) - nanos;
    }
}
