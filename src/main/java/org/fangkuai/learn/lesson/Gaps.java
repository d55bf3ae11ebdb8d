package org.fangkuai.learn.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.learn.task.Verdict;
import org.fangkuai.text.Message;

/** Finds the empty cells that a verdict points at. */
final class Gaps {
    private Gaps() {}

    /** The empty cells of one column, from one row up to but not including another. */
    static List<Cell> inColumn(Board board, int x, int from, int to) {
        return IntStream.range(from, to)
                .filter(y -> board.isFree(x, y))
                .mapToObj(y -> new Cell(x, y))
                .toList();
    }

    /** The empty cells of some rows. */
    static List<Cell> inRows(Board board, IntStream rows) {
        return rows.boxed()
                .flatMap(y -> IntStream.range(0, Board.WIDTH)
                        .filter(x -> board.isFree(x, y))
                        .mapToObj(x -> new Cell(x, y)))
                .toList();
    }

    /** The empty cells that have a block above them. */
    static List<Cell> holes(Board board) {
        return inRows(board, IntStream.range(0, board.height())).stream()
                .filter(cell -> cell.y() < board.heightOf(cell.x()))
                .toList();
    }

    /** The gaps of the garbage rows, from the floor up. */
    static List<Cell> inGarbage(Board board) {
        return inRows(
                board,
                IntStream.range(0, board.height())
                        .filter(y -> board.rows().get(y).hasGarbage()));
    }

    /** Returns the failure that points at some cells, or empty if there are none. */
    static Optional<Verdict> failure(List<Cell> cells, Function<Integer, Message> reasonForColumn) {
        return cells.stream().findFirst().map(first -> new Verdict.Failed(reasonForColumn.apply(first.x() + 1), cells));
    }
}
