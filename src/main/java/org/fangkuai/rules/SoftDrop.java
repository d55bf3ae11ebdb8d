package org.fangkuai.rules;

/** What a held Down does after its first step. */
public sealed interface SoftDrop {
    /** Microseconds a row, given those of gravity. */
    long interval(long gravity, Handling handling);

    boolean carriesOver(Handling handling);

    /** Steps at one pace, and must be pressed anew for each piece. */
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

    /** Multiplies gravity by the player's factor. Weaker gravity than {@code slowest}, or none, counts as that. */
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
