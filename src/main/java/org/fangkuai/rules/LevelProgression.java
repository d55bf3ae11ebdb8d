package org.fangkuai.rules;

import java.util.Optional;

/** Computes the level from the score or from the lines cleared. */
public sealed interface LevelProgression {
    int level(long score, int lines);

    /** Returns the progress toward the next level, or empty if the level never changes. */
    Optional<Step> step(long score, int lines);

    /**
     * Progress through one level, in points or lines: the level began at {@code from} and ends at {@code to}, and the
     * game has reached {@code at}.
     */
    record Step(long from, long at, long to, boolean inLines) {
        public double fraction() {
            return (double) (at - from) / (to - from);
        }
    }

    /** The level is the score divided by {@code speedStep}, the points per level. */
    record ByScore(int speedStep) implements LevelProgression {
        public static final int DEFAULT_SPEED_STEP = 30;

        @Override
        public int level(long score, int lines) {
            return (int) Math.min(Integer.MAX_VALUE, score / speedStep);
        }

        @Override
        public Optional<Step> step(long score, int lines) {
            long from = score - score % speedStep;
            return Optional.of(new Step(from, score, from + speedStep, false));
        }
    }

    /** The starting level lasts for {@code firstStep} lines, and each later one for ten. */
    record ByLines(int start, int firstStep) implements LevelProgression {
        private static final int LINES_PER_LEVEL = 10;

        @Override
        public int level(long score, int lines) {
            return lines < firstStep ? start : start + 1 + (lines - firstStep) / LINES_PER_LEVEL;
        }

        @Override
        public Optional<Step> step(long score, int lines) {
            if (lines < firstStep) {
                return Optional.of(new Step(0, lines, firstStep, true));
            }
            int from = lines - (lines - firstStep) % LINES_PER_LEVEL;
            return Optional.of(new Step(from, lines, (long) from + LINES_PER_LEVEL, true));
        }
    }

    /** A level that never changes. */
    record Fixed(int number) implements LevelProgression {
        @Override
        public int level(long score, int lines) {
            return number;
        }

        @Override
        public Optional<Step> step(long score, int lines) {
            return Optional.empty();
        }
    }
}
