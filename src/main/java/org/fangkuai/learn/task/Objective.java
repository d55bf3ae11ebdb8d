package org.fangkuai.learn.task;

import org.fangkuai.text.Message;

/** What a {@link Task} asks for. */
public interface Objective {
    /** One sentence that tells the player what to do. */
    Message prompt();

    /** Judges the moves so far, of which there is at least one. With no piece left, the verdict is never open. */
    Verdict judge(TaskAttempt attempt);

    /** The rows of garbage that wait to rise when the task begins. */
    default int incoming() {
        return 0;
    }
}
