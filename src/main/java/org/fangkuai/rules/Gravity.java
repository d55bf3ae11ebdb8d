package org.fangkuai.rules;

/** How fast a piece falls by itself. */
@FunctionalInterface
public interface Gravity {
    long INSTANT = 0;

    static Gravity none() {
        return new Constant(Time.NEVER);
    }

    /** Gravity that is the same at every level and difficulty. */
    record Constant(long interval) implements Gravity {
        @Override
        public long interval(int level, Difficulty difficulty) {
            return interval;
        }
    }

    /** Returns the microseconds per row, which may be {@link #INSTANT} or {@link Time#NEVER}. */
    long interval(int level, Difficulty difficulty);

    /** Whether the difficulty changes the speed. */
    default boolean hasDifficulties() {
        return interval(1, Difficulty.EASY) != interval(1, Difficulty.HARD);
    }
}
