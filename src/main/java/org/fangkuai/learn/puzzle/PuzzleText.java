package org.fangkuai.learn.puzzle;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.learn.task.Task;
import org.fangkuai.learn.task.TaskAttempt;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/**
 * Writes and reads a puzzle as one line: theme, rating, rules, objective, queue, rows and solution. Players' files hold
 * such lines, so every line that was ever written must stay readable.
 */
public final class PuzzleText {
    static final String ROW_SEPARATOR = "/";

    private PuzzleText() {}

    public static String format(Puzzle puzzle) {
        Task task = puzzle.task();
        return String.join(
                " ",
                Names.of(puzzle.theme()),
                Integer.toString(puzzle.rating()),
                PuzzleRules.nameOf(task.setup()),
                ObjectiveText.format(task.objective()),
                BoardText.formatPieces(task.queue()),
                task.board().height() == 0
                        ? ".".repeat(Board.WIDTH)
                        : String.join(ROW_SEPARATOR, BoardText.formatWithPieces(task.board())),
                SolutionText.format(task.solution()));
    }

    /** Reads a line, and refuses it unless its solution can be played and reaches its objective. */
    public static Puzzle parse(String line) {
        Puzzle puzzle = new PuzzleReader().read(line);
        TaskAttempt attempt = TaskAttempt.of(puzzle.task());
        for (Move move : puzzle.task().solution()) {
            if (!attempt.verdict().equals(Verdict.OPEN)) {
                throw new BadInputException("error.puzzle.extraMove", SolutionText.format(List.of(move)));
            }
            if (!isReachable(attempt.position(), move)) {
                throw new BadInputException("error.puzzle.unreachable", SolutionText.format(List.of(move)));
            }
            attempt = attempt.play(move);
        }
        if (!attempt.verdict().equals(Verdict.SOLVED)) {
            throw new BadInputException("error.puzzle.unsolved");
        }
        return puzzle;
    }

    /** Whether a player can make a move with either style of kicks. */
    static boolean isReachable(Position position, Move move) {
        return KickStyle.ALL.stream()
                .allMatch(kicks -> TapKeys.of(position, move, kicks).isPresent());
    }
}
