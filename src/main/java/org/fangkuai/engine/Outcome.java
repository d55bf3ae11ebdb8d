package org.fangkuai.engine;

/** How a game ended. */
public enum Outcome {
    /** The goal was reached. */
    FINISHED,
    /** The stack reached the top. */
    LOST,
    /** The player ended it. */
    ENDED,
    /** The goal can no longer be reached. */
    FAILED
}
