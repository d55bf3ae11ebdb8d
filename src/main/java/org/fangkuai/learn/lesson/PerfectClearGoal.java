package org.fangkuai.learn.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.learn.task.ClearObjective;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.text.Message;

/** A perfect clear. It fails as soon as counting cells shows that the pieces cannot make one. */
record PerfectClearGoal() implements Objective {
    private static final int CELLS_OF_A_PIECE = 4;

    @Override
    public Message prompt() {
        return new ClearObjective.PerfectClear().prompt();
    }

    @Override
    public Verdict judge(TaskAttempt attempt) {
        Verdict verdict = new ClearObjective.PerfectClear().judge(attempt);
        if (verdict instanceof Verdict.Solved) {
            return verdict;
        }
        Board board = attempt.position().board();
        int rows =
                (board.cells().size() + CELLS_OF_A_PIECE * attempt.piecesLeft().size()) / Board.WIDTH;
        if (board.height() > rows && rows > 0) {
            return Verdict.failed("lesson.verdict.sticksOut", rows, board.height());
        }
        boolean isAtTheLimit = verdict instanceof Verdict.Open && board.height() == rows;
        return isAtTheLimit ? areaThatCannotBeFilled(board).orElse(verdict) : verdict;
    }

    /** No piece can cross between two columns that are never both empty in one row, however many lines clear. */
    private static Optional<Verdict> areaThatCannotBeFilled(Board board) {
        List<Cell> gaps = Gaps.inRows(board, IntStream.range(0, board.height()));
        List<Cell> area = new ArrayList<>();
        for (int x = 0; x < Board.WIDTH; x++) {
            area.addAll(Gaps.inColumn(board, x, 0, board.height()));
            int column = x;
            if (gaps.stream().noneMatch(gap -> gap.x() == column && board.isFree(column + 1, gap.y()))) {
                if (area.size() % CELLS_OF_A_PIECE != 0) {
                    return Optional.of(new Verdict.Failed(Message.of("lesson.verdict.area", area.size()), area));
                }
                area.clear();
            }
        }
        return Optional.empty();
    }
}
