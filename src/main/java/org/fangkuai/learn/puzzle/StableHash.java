package org.fangkuai.learn.puzzle;

import org.fangkuai.rules.SeededRandom;

/** Adds a value to a hash. Ids and daily puzzles depend on the results, so they must never change. */
final class StableHash {
    private StableHash() {}

    static long of(long hash, long value) {
        return SeededRandom.of(31 * hash + value, SeededRandom.Stream.PIECES).state();
    }

    static long of(long hash, String text) {
        return of(hash, text.hashCode());
    }
}
