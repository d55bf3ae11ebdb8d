package org.fangkuai.net;

import org.fangkuai.rules.Time;

/** Allows a steady rate, and a burst after a quiet time. It is not thread-safe. */
final class TokenBucket {
    private final Rate rate;
    private double tokens;
    private long filledAt;

    TokenBucket(Rate rate, long now) {
        this.rate = rate;
        tokens = rate.burst();
        filledAt = now;
    }

    /** Takes some tokens, unless there are too few. The time is in microseconds. */
    boolean take(int count, long now) {
        tokens = Math.min(rate.burst(), tokens + (double) (now - filledAt) * rate.perSecond() / Time.SECOND);
        filledAt = now;
        if (tokens < count) {
            return false;
        }
        tokens -= count;
        return true;
    }
}
