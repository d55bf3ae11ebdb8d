package org.fangkuai.solver;

/** Remembers gaps that a queue cannot fill. Its size is fixed, and a new entry replaces an older one. */
final class FailureCache {
    private static final long MIX = 0x9E3779B97F4A7C15L;

    private final long[] entries;
    private final int shift;

    /** It takes 16 bytes for each of its {@code 2^bits} entries. */
    FailureCache(int bits) {
        entries = new long[2 << bits];
        shift = Long.SIZE - bits;
    }

    boolean contains(long gaps, long queue) {
        int at = indexOf(gaps, queue);
        return entries[at] == gaps && entries[at + 1] == queue;
    }

    void add(long gaps, long queue) {
        int at = indexOf(gaps, queue);
        entries[at] = gaps;
        entries[at + 1] = queue;
    }

    private int indexOf(long gaps, long queue) {
        return 2 * (int) (((Long.rotateLeft(gaps * MIX, 31) ^ queue) * MIX) >>> shift);
    }
}
