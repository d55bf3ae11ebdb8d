package org.fangkuai.learn.lesson;

import java.util.Optional;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.text.Message;

/** Something that the player must observe on the way to a lesson's goal. */
sealed interface Condition permits MoveCondition, EndCondition {
    /** One sentence that says what is judged. */
    Message prompt();

    /** Returns why the attempt does not meet this condition after its last move, or empty if it does. */
    Optional<Verdict> failure(TaskAttempt attempt);
}
