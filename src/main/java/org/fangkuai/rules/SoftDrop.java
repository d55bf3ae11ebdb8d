package org.fangkuai.rules;

/** How a held soft drop moves the piece after the first row. */
public sealed interface SoftDrop {
    /** Returns the microseconds per row during a soft drop. {@code gravity} is the microseconds per row without one. */
    long interval(long gravity, Handling handling);

    boolean carriesOver(Handling handling);

    /** A soft drop at a fixed speed, which must be pressed again for each piece. */
    record Steady(long pace) implements SoftDrop {
        @Override
        public long interval(long gravity, Handling handling) {
            return Math.min(gravity, pace);
        }

        @Override
        public boolean carriesOver(Handling handling) {
            return false;
        }
    }

    /**
     * A soft drop that multiplies gravity by the player's factor. Gravity slower than {@code slowest}, or no gravity,
     * is treated as {@code slowest}.
     */
    record Multiplied(long slowest) implements SoftDrop {
        @Override
        public long interval(long gravity, Handling handling) {
            int factor = handling.softDropFactor();
            return factor == Handling.INSTANT ? Gravity.INSTANT : Math.min(gravity, slowest) / factor;
        }

        @Override
        public boolean carriesOver(Handling handling) {
            return handling.softDropCarries();
        }
    }
}
