package org.fangkuai.learn.lesson;

import java.util.List;
import java.util.Optional;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.text.Message;

/** A goal, and the conditions under which it must be reached. */
record LessonObjective(Objective goal, List<Condition> conditions) implements Objective {
    @Override
    public Message prompt() {
        return conditions.stream()
                .map(Condition::prompt)
                .reduce(goal.prompt(), (first, second) -> Message.of("lesson.sentences", first, second));
    }

    @Override
    public Verdict judge(TaskAttempt attempt) {
        Verdict verdict = goal.judge(attempt);
        return conditions.stream()
                .filter(condition -> condition instanceof MoveCondition || verdict instanceof Verdict.Solved)
                .flatMap(condition -> condition.failure(attempt).stream())
                .findFirst()
                .or(() ->
                        verdict instanceof Verdict.Open && attempt.piecesLeft().size() == 1
                                ? LastPiece.failure(attempt, this)
                                : Optional.empty())
                .orElse(verdict);
    }

    @Override
    public int incoming() {
        return goal.incoming();
    }
}
