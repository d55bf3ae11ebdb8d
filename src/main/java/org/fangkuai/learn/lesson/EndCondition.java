package org.fangkuai.learn.lesson;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.stats.Finesse;
import org.fangkuai.text.Message;

/** A condition on the board that is left when the goal has been reached. */
sealed interface EndCondition extends Condition {
    record Clean() implements EndCondition {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.clean");
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            return Gaps.failure(
                    Gaps.holes(attempt.position().board()), column -> Message.of("lesson.verdict.holeLeft", column));
        }
    }

    record Height(int rows) implements EndCondition {
        @Override
        public Message prompt() {
            return Message.of("lesson.prompt.height", rows);
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            int height = attempt.position().board().height();
            return height <= rows
                    ? Optional.empty()
                    : Optional.of(Verdict.failed("lesson.verdict.height", height, rows));
        }
    }

    /** No column but the well differs from its neighbour by more than {@code step} rows. */
    record Flat(int step, OptionalInt well) implements EndCondition {
        @Override
        public Message prompt() {
            return apartFrom(well, Message.of("lesson.prompt.flat", step));
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            Board board = attempt.position().board();
            return IntStream.range(1, Board.WIDTH)
                    .filter(x -> !isWell(well, x) && !isWell(well, x - 1))
                    .filter(x -> Math.abs(board.heightOf(x) - board.heightOf(x - 1)) > step)
                    .mapToObj(x -> stepLeftOf(board, x))
                    .findFirst();
        }

        private static Verdict stepLeftOf(Board board, int x) {
            int top = Math.max(board.heightOf(x), board.heightOf(x - 1));
            int lower = board.heightOf(x) < top ? x : x - 1;
            List<Cell> cells = Gaps.inColumn(board, lower, board.heightOf(lower), top);
            return new Verdict.Failed(Message.of("lesson.verdict.step", cells.size(), x, x + 1), cells);
        }
    }

    /** No column but the well lies so deep between its neighbours that only an I fills it. */
    record NoShafts(OptionalInt well) implements EndCondition {
        private static final int DEEP = 3;

        @Override
        public Message prompt() {
            return apartFrom(well, Message.of("lesson.prompt.noShafts"));
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            Board board = attempt.position().board();
            List<Cell> cells = IntStream.range(0, Board.WIDTH)
                    .filter(x -> !isWell(well, x))
                    .mapToObj(x -> Gaps.inColumn(board, x, board.heightOf(x), rim(board, x)))
                    .filter(shaft -> shaft.size() >= DEEP)
                    .flatMap(List::stream)
                    .toList();
            return Gaps.failure(cells, column -> Message.of("lesson.verdict.shaft", column));
        }

        private static int rim(Board board, int x) {
            int left = x == 0 ? x + 1 : x - 1;
            int right = x == Board.WIDTH - 1 ? x - 1 : x + 1;
            return Math.min(board.heightOf(left), board.heightOf(right));
        }
    }

    /** Each of some pieces, if it came next, could be dropped without covering an empty cell. */
    record Room(List<Piece> pieces) implements EndCondition {
        @Override
        public Message prompt() {
            Message letters = pieces.stream()
                    .map(piece -> Message.verbatim(piece.name()))
                    .reduce((first, second) -> Message.of("lesson.pieces", first, second))
                    .orElseThrow();
            return Message.of("lesson.prompt.room", letters);
        }

        @Override
        public Optional<Verdict> failure(TaskAttempt attempt) {
            Board board = attempt.position().board();
            return pieces.stream()
                    .filter(piece -> Finesse.places(piece).stream().noneMatch(place -> liesFlush(board, place)))
                    .map(piece -> Verdict.failed("lesson.verdict.room", piece.name()))
                    .findFirst();
        }

        private static boolean liesFlush(Board board, Placement place) {
            List<Cell> cells = place.cells();
            long distances = cells.stream()
                    .filter(cell -> !cells.contains(cell.plus(0, -1)))
                    .map(cell -> cell.y() - board.heightOf(cell.x()))
                    .distinct()
                    .count();
            return distances == 1;
        }
    }

    private static boolean isWell(OptionalInt well, int x) {
        return well.equals(OptionalInt.of(x));
    }

    private static Message apartFrom(OptionalInt well, Message demand) {
        return Message.of(well.isPresent() ? "lesson.prompt.apartFromWell" : "lesson.prompt.anywhere", demand);
    }
}
