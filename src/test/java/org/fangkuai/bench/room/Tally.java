package org.fangkuai.bench.room;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;

/** What the generator counts between two moments of a run. Only its one thread writes here. */
final class Tally {
    private static final long BUCKET_NANOS = 20_000;
    private static final int BUCKETS = 500_000;

    final Map<String, Integer> closed = new TreeMap<>();
    long pieces;
    long presses;
    long attacks;
    long rounds;
    long messagesUp;
    long bytesUp;
    long bytesDown;

    private final long[] delays = new long[BUCKETS];
    private final long from;
    private final long until;
    private volatile long start = System.nanoTime();

    Tally(int warmUpSeconds, int seconds) {
        from = TimeUnit.SECONDS.toNanos(warmUpSeconds);
        until = from + TimeUnit.SECONDS.toNanos(seconds);
    }

    void begin() {
        start = System.nanoTime();
    }

    /** The time of the run, in nanoseconds. */
    long now() {
        return System.nanoTime() - start;
    }

    boolean counts(long time) {
        return time >= from && time < until;
    }

    /** An input counts by when it was due, so that one which arrives after the end is not left out. */
    void delivered(long due, long now) {
        if (counts(due)) {
            delays[(int) Math.min(BUCKETS - 1, (now - due) / BUCKET_NANOS)]++;
        }
    }

    long deliveries() {
        return Arrays.stream(delays).sum();
    }

    double percentileMillis(double percent) {
        double wanted = deliveries() * percent / 100;
        int bucket = 0;
        for (long seen = 0; seen < wanted; bucket++) {
            seen += delays[bucket];
        }
        return bucket * BUCKET_NANOS / 1e6;
    }

    double percentWithin(int millis) {
        int buckets = (int) (TimeUnit.MILLISECONDS.toNanos(millis) / BUCKET_NANOS);
        return 100.0 * Arrays.stream(delays, 0, buckets).sum() / deliveries();
    }
}
