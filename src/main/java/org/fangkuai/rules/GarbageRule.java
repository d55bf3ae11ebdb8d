package org.fangkuai.rules;

/**
 * When an opponent's attack rises into the board.
 *
 * @param delay how long a garbage row waits before it may rise
 * @param maxPerLock how many rows may rise after one lock
 */
public record GarbageRule(long delay, int maxPerLock) {
    public static final GarbageRule DEFAULT = new GarbageRule(Time.millis(500), 8);
}
