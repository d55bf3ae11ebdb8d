package org.fangkuai.rules;

/** Game time, which is a {@code long} of microseconds. */
public final class Time {
    public static final long MILLISECOND = 1_000;
    public static final long SECOND = 1_000_000;

    /** A time later than any moment of a game, but small enough that adding a game time to it cannot overflow. */
    public static final long NEVER = Long.MAX_VALUE / 4;

    private Time() {}

    public static long millis(long millis) {
        return millis * MILLISECOND;
    }

    /** Converts microseconds to the nearest millisecond. */
    public static long toMillis(long micros) {
        return (micros + MILLISECOND / 2) / MILLISECOND;
    }
}
