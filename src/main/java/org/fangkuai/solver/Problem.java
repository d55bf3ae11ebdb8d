package org.fangkuai.solver;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.text.BadInputException;

/** A board that is to be cleared by filling its lowest {@code height} rows. No piece may lock above them. */
public record Problem(Board board, int height) {
    public static final int MAX_HEIGHT = Gaps.MAX_HEIGHT;

    public Problem {
        if (board.height() > height || height > MAX_HEIGHT) {
            throw new BadInputException(
                    "error.solve.tooHigh", Math.max(board.height(), height), Math.min(height, MAX_HEIGHT));
        }
        // Full rows clear before the first piece.
        height -= board.fullRows();
        board = board.withoutFullRows();
        int empty = Long.bitCount(Gaps.of(board, height));
        if (empty % 4 != 0 || empty == 0) {
            throw new BadInputException("error.solve.cells", empty);
        }
    }

    /** The heights at which whole pieces could fill a board, lowest first. */
    public static List<Problem> allOn(Board board) {
        int blocks = board.cells().size();
        return IntStream.rangeClosed(Math.max(1, board.height()), MAX_HEIGHT)
                .filter(height -> height * Board.WIDTH > blocks && (height * Board.WIDTH - blocks) % 4 == 0)
                .mapToObj(height -> new Problem(board, height))
                .toList();
    }

    public int piecesNeeded() {
        return Long.bitCount(gaps()) / 4;
    }

    long gaps() {
        return Gaps.of(board, height);
    }
}
