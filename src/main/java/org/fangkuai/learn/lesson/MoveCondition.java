package org.fangkuai.learn.lesson;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.coach.FinesseText;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.position.Lock;
import org.fangkuai.rules.LineClear;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;

/** A condition that every move must meet, so that an attempt fails at the move that breaks it. */
sealed interface MoveCondition extends Condition {
    record NoHoles() implements MoveCondition {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.noHoles");
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            Lock lock = attempt.last().lock();
            List<Cell> old = Gaps.holes(lock.filled().without(lock.piece().cells())).stream()
                    .filter(hole -> lock.filled().isFree(hole.x(), hole.y()))
                    .map(lock::afterClear)
                    .toList();
            List<Cell> made = Gaps.holes(attempt.position().board()).stream()
                    .filter(hole -> !old.contains(hole))
                    .toList();
            return Gaps.failure(made, column -> Message.of("lesson.verdict.hole", letter(attempt), column));
        }
    }

    /** A piece may enter the well only with cells that clear at once. */
    record WellOpen(int x) implements MoveCondition {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.well", x + 1);
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            Board board = attempt.position().board();
            return remains(attempt).stream()
                    .filter(cell -> cell.x() == x)
                    .findFirst()
                    .map(cell -> new Verdict.Failed(
                            Message.of("lesson.verdict.well", letter(attempt), x + 1),
                            Gaps.inColumn(board, x, 0, cell.y())));
        }
    }

    record GapsOpen() implements MoveCondition {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.gapsOpen");
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            List<Cell> remains = remains(attempt);
            List<Cell> buried = Gaps.inGarbage(attempt.position().board()).stream()
                    .filter(gap -> remains.stream().anyMatch(cell -> cell.x() == gap.x() && cell.y() > gap.y()))
                    .toList();
            return Gaps.failure(buried, column -> Message.of("lesson.verdict.buried", letter(attempt), column));
        }
    }

    record NoBurns() implements MoveCondition {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.noBurns");
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            LineClear clear = attempt.last().clear();
            return clear.lines() == 0 || clear.isDifficult()
                    ? Optional.empty()
                    : Optional.of(Verdict.failed("lesson.verdict.burn", letter(attempt), clear.lines()));
        }
    }

    record FewestPresses() implements MoveCondition {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.finesse");
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            TaskAttempt.Played last = attempt.last();
            if (last.finesseFaults() == 0) {
                return Optional.empty();
            }
            Message shortest =
                    FinesseText.inWords(Finesse.shortest(last.move().placement(), /* withHalfTurns= */ false));
            return Optional.of(
                    Verdict.failed("lesson.verdict.finesse", letter(attempt), last.finesseFaults(), shortest));
        }
    }

    private static String letter(TaskAttempt attempt) {
        return attempt.last().move().placement().piece().name();
    }

    /** Returns where the last piece's cells are now, without those that were cleared. */
    private static List<Cell> remains(TaskAttempt attempt) {
        Lock lock = attempt.last().lock();
        return lock.piece().cells().stream()
                .filter(cell -> cell.y() < lock.filled().height()
                        && !lock.filled().rows().get(cell.y()).isFull())
                .map(lock::afterClear)
                .toList();
    }
}
