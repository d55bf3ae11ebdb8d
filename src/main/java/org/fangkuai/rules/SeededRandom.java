package org.fangkuai.rules;

import java.util.ArrayList;
import java.util.List;

/**
 * The game's random numbers: SplitMix64, written out here so that no JDK can change a game. Its whole state is one
 * {@code long}, which is what a snapshot keeps.
 */
public final class SeededRandom {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    /**
     * Independent random sequences, so that one use of randomness never affects another. A stream is seeded by its
     * ordinal, so reordering the constants would change the game that every seed gives.
     */
    public enum Stream {
        PIECES,
        GARBAGE,
        DECORATION,
        MISDROPS
    }

    private long state;

    public SeededRandom(long state) {
        this.state = state;
    }

    public static SeededRandom of(long seed, Stream stream) {
        return new SeededRandom(mix(mix(seed) + stream.ordinal()));
    }

    public long state() {
        return state;
    }

    /** A number from 0 to {@code bound - 1}. */
    public int nextInt(int bound) {
        state += GOLDEN_GAMMA;
        return (int) (((mix(state) >>> Integer.SIZE) * bound) >>> Integer.SIZE);
    }

    public <T> List<T> shuffled(List<T> items) {
        List<T> left = new ArrayList<>(items);
        List<T> drawn = new ArrayList<>();
        while (!left.isEmpty()) {
            drawn.add(left.remove(nextInt(left.size())));
        }
        return drawn;
    }

    /** Returns a number from 0 (inclusive) to 1 (exclusive), for visual effects. */
    public double nextDouble() {
        return (double) nextInt(Integer.MAX_VALUE) / Integer.MAX_VALUE;
    }

    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return mixed ^ (mixed >>> 31);
    }
}
