package org.fangkuai.rules;

/** When a piece that cannot fall further becomes part of the stack. A hard drop always locks it. */
public sealed interface LockRule {
    /** The piece locks as soon as it fails to move down a row. */
    record OnFailedStep() implements LockRule {}

    /**
     * The piece locks after resting for {@code delay}. A shift or rotation restarts the delay, at most {@code resets}
     * times.
     */
    record AfterDelay(long delay, int resets) implements LockRule {}

    /** The piece locks only on a hard drop. */
    record OnlyByDrop() implements LockRule {}
}
