package org.fangkuai.learn.puzzle;

import java.util.HexFormat;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Row;
import org.fangkuai.learn.task.Task;

/**
 * A task with a theme and a rating.
 *
 * @param id depends only on the rules, the objective, the queue and the board, so it never gets another meaning
 */
public record Puzzle(String id, PuzzleTheme theme, int rating, Task task) {
    /** A piece and its five previews, so that the whole queue is visible from the start. */
    public static final int MAX_PIECES = 6;

    private static final int ID_DIGITS = 12;

    /** Creates a puzzle with the id of its task. */
    public static Puzzle of(PuzzleTheme theme, int rating, Task task) {
        long hash = StableHash.of(0, PuzzleRules.nameOf(task.setup()));
        hash = StableHash.of(hash, ObjectiveText.format(task.objective()));
        for (Piece piece : task.queue()) {
            hash = StableHash.of(hash, piece.name());
        }
        for (Row row : task.board().rows()) {
            hash = StableHash.of(hash, row.hasGarbage() ? -row.bits() : row.bits());
        }
        return new Puzzle(HexFormat.of().toHexDigits(hash, ID_DIGITS), theme, rating, task);
    }
}
