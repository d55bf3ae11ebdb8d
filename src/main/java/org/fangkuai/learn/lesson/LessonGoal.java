package org.fangkuai.learn.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.task.ClearObjective;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.rules.LineClear;
import org.fangkuai.text.Message;

/** The simpler goals of lessons. Those that puzzles also have differ only in saying more about a wrong try. */
sealed interface LessonGoal extends Objective {
    /** Place every piece. Conditions make this a task. */
    record PlaceAll() implements LessonGoal {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.place");
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            return attempt.piecesLeft().isEmpty() ? Verdict.SOLVED : Verdict.OPEN;
        }
    }

    /** A failure points at the gaps of the fullest row. */
    record LineCount(int lines) implements LessonGoal {
        @Override
        public Message prompt() {
            return new ClearObjective.Lines(lines).prompt();
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            Board board = attempt.position().board();
            return pointingAt(
                    new ClearObjective.Lines(lines).judge(attempt),
                    () -> IntStream.range(0, board.height())
                            .mapToObj(y -> Gaps.inRows(board, IntStream.of(y)))
                            .min(Comparator.comparingInt(List::size))
                            .orElse(List.of()));
        }
    }

    /** A failure points at the gap of the highest garbage row. */
    record Dig(int rows) implements LessonGoal {
        @Override
        public Message prompt() {
            return new ClearObjective.Dig(rows).prompt();
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            return pointingAt(
                    new ClearObjective.Dig(rows).judge(attempt),
                    () -> Gaps.inGarbage(attempt.position().board()).stream().max(Comparator.naturalOrder()).stream()
                            .toList());
        }
    }

    /** It fails as soon as only the I is left and no four rows wait for it. */
    record Quad() implements LessonGoal {
        private static final int LINES = 4;

        @Override
        public Message prompt() {
            return new ClearObjective.Quad().prompt();
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            Verdict verdict = new ClearObjective.Quad().judge(attempt);
            if (!(verdict instanceof Verdict.Open) || !attempt.piecesLeft().equals(List.of(Piece.I))) {
                return verdict;
            }
            Board board = attempt.position().board();
            int well = IntStream.range(0, Board.WIDTH)
                    .boxed()
                    .min(Comparator.comparingInt(board::heightOf))
                    .orElseThrow();
            int floor = board.heightOf(well);
            List<Cell> missing = Gaps.inRows(board, IntStream.range(floor, floor + LINES)).stream()
                    .filter(cell -> cell.x() != well)
                    .toList();
            return Gaps.failure(missing, column -> Message.of("lesson.verdict.notReady"))
                    .orElse(verdict);
        }
    }

    record Combo(int clears) implements LessonGoal {
        @Override
        public Message prompt() {
            return new ClearObjective.Combo(clears).prompt();
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            Verdict verdict = new ClearObjective.Combo(clears).judge(attempt);
            return verdict instanceof Verdict.Failed && attempt.last().clear().lines() == 0
                    ? Verdict.failed(
                            "lesson.verdict.combo",
                            attempt.last().move().placement().piece().name(),
                            clears)
                    : verdict;
        }
    }

    record BackToBack() implements LessonGoal {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.backToBack");
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            LineClear clear = attempt.last().clear();
            if (clear.backToBack()) {
                return Verdict.SOLVED;
            }
            int streak = attempt.position().comboState().streak();
            long chances = attempt.piecesLeft().stream()
                    .filter(piece -> piece == Piece.I || piece == Piece.T)
                    .count();
            if (streak + chances >= 2) {
                return Verdict.OPEN;
            }
            String piece = attempt.last().move().placement().piece().name();
            return clear.streakBefore() > 0
                    ? Verdict.failed("lesson.verdict.chainBroken", piece)
                    : Verdict.failed("lesson.verdict.chainShort", piece);
        }
    }

    /** Attack enough to cancel the waiting garbage, which rises after a move that clears nothing. */
    record Cancel(int incoming) implements LessonGoal {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.cancel", incoming);
        }

        @Override
        public Verdict judge(TaskAttempt attempt) {
            int left = incoming - attempt.attack();
            if (left <= 0) {
                return Verdict.SOLVED;
            }
            return attempt.last().clear().lines() == 0
                    ? Verdict.failed("lesson.verdict.risen", left)
                    : attempt.unlessOutOfPieces("lesson.verdict.notCancelled", left);
        }
    }

    private static Verdict pointingAt(Verdict verdict, Supplier<List<Cell>> cells) {
        return verdict instanceof Verdict.Failed failed ? new Verdict.Failed(failed.reason(), cells.get()) : verdict;
    }
}
