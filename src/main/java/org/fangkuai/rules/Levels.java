package org.fangkuai.rules;

import java.util.Optional;

/** How the level follows from the game so far. */
public sealed interface Levels {
    int level(long score, int rows);

    /** The way to the next level, if there is one. */
    Optional<Step> step(long score, int rows);

    /** A stretch of points or rows that ends in a new level, and how far along it the game is. */
    record Step(long from, long at, long to, boolean inRows) {
        public double fraction() {
            return (double) (at - from) / (to - from);
        }
    }

    /** level = score / speedStep. */
    record ByScore(int speedStep) implements Levels {
        public static final int DEFAULT_SPEED_STEP = 30;

        @Override
        public int level(long score, int rows) {
            return (int) Math.min(Integer.MAX_VALUE, score / speedStep);
        }

        @Override
        public Optional<Step> step(long score, int rows) {
            long from = score - score % speedStep;
            return Optional.of(new Step(from, score, from + speedStep, false));
        }
    }

    /** The starting level lasts for {@code firstStep} rows, and each later one for ten. */
    record ByRows(int start, int firstStep) implements Levels {
        private static final int ROWS_A_LEVEL = 10;

        @Override
        public int level(long score, int rows) {
            return rows < firstStep ? start : start + 1 + (rows - firstStep) / ROWS_A_LEVEL;
        }

        @Override
        public Optional<Step> step(long score, int rows) {
            if (rows < firstStep) {
                return Optional.of(new Step(0, rows, firstStep, true));
            }
            int from = rows - (rows - firstStep) % ROWS_A_LEVEL;
            return Optional.of(new Step(from, rows, (long) from + ROWS_A_LEVEL, true));
        }
    }

    /** A level that never changes. */
    record Fixed(int number) implements Levels {
        @Override
        public int level(long score, int rows) {
            return number;
        }

        @Override
        public Optional<Step> step(long score, int rows) {
            return Optional.empty();
        }
    }
}
