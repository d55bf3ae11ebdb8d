package org.fangkuai.rules;

/** When a piece that cannot fall further becomes part of the stack. A hard drop always locks it. */
public sealed interface LockRule {
    /** It locks when a step down fails. */
    record OnFailedStep() implements LockRule {}

    /** It locks after resting for {@code delay}. A move restarts that wait, {@code resets} times at most. */
    record AfterDelay(long delay, int resets) implements LockRule {}

    /** It waits for the hard drop. */
    record OnlyByDrop() implements LockRule {}
}
