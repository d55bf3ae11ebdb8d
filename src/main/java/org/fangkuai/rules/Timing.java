package org.fangkuai.rules;

import org.fangkuai.board.Placement;

/** How buttons and time move a piece: at any moment, or frame by frame. */
public sealed interface Timing {
    /** The pause between a lock and the next piece. */
    long entryDelay(long lockTime, Placement locked, int linesCleared);

    /** Whether a piece that has landed can still be moved for a set time. */
    default boolean hasLockDelay() {
        return this instanceof Continuous continuous && continuous.locking() instanceof LockRule.AfterDelay;
    }

    /** Presses act at once, and the player's {@link Handling} applies. */
    record Continuous(LockRule locking, SoftDrop softDrop, long clearDelay) implements Timing {
        @Override
        public long entryDelay(long lockTime, Placement locked, int linesCleared) {
            return linesCleared > 0 ? clearDelay : 0;
        }
    }

    /**
     * The buttons are read once a frame, as a console does. All but {@code frame} are counts of frames.
     *
     * @param frame the length of a frame
     * @param firstStep the frame before which the first piece does not fall unless Down is pressed
     */
    record Framed(long frame, int shiftDelay, int shiftRepeat, int softDropRepeat, int firstStep) implements Timing {
        private static final int CLEAR_STEPS = 5;
        private static final int FRAMES_PER_CLEAR_STEP = 4;

        @Override
        public long entryDelay(long lockTime, Placement locked, int linesCleared) {
            long entry = Math.min(18, 10 + 2 * ((locked.y() + 2) / 4));
            long clear = CLEAR_STEPS * FRAMES_PER_CLEAR_STEP - lockTime / frame % FRAMES_PER_CLEAR_STEP;
            return (linesCleared > 0 ? clear + entry : entry) * frame;
        }
    }
}
