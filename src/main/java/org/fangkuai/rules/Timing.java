package org.fangkuai.rules;

/** How buttons and time move a piece: at any moment, or frame by frame. */
public sealed interface Timing {
    EntryDelay entryDelay();

    /** Whether a piece that has landed can still be moved for a set time. */
    default boolean hasLockDelay() {
        return this instanceof Continuous continuous && continuous.locking() instanceof LockRule.AfterDelay;
    }

    /** Presses act at once, and the player's {@link Handling} applies. */
    record Continuous(LockRule locking, SoftDrop softDrop, EntryDelay entryDelay) implements Timing {}

    /**
     * The buttons are read once per frame, as a console does. The four {@code int} values are counts of frames.
     *
     * @param frame the length of a frame
     * @param firstStep how many frames the first piece waits before it falls, unless soft drop is pressed
     */
    record Framed(long frame, int shiftDelay, int shiftRepeat, int softDropRepeat, int firstStep, EntryDelay entryDelay)
            implements Timing {}
}
