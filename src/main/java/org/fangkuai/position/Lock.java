package org.fangkuai.position;

import java.util.List;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;

/**
 * A piece that has become part of the stack, and what that achieved. This is the one place where pieces lock and lines
 * clear: the engine and {@link Position#play} both use it.
 *
 * @param filled the board with the piece in it, before full rows are removed
 */
public record Lock(Placement piece, Board filled, LineClear clear) {
    /**
     * Locks a piece, which must fit. Cells above the top of the board are discarded. The piece's {@link Block}s get the
     * given serial.
     */
    public static Lock of(RuleSet rules, Board board, Move move, ComboState comboState, int serial) {
        Placement piece = move.placement();
        List<Cell> inside = piece.cells().stream()
                .filter(cell -> cell.y() < rules.bounds().rows())
                .toList();
        Board filled = board.with(inside, new Block(piece.piece(), serial));
        return new Lock(piece, filled, rules.scoring().judge(filled, move.spin(), comboState));
    }

    /** Returns the board after the full rows are removed. */
    public Board board() {
        return filled.withoutFullRows();
    }

    /** Returns where a cell of the filled board ends up after the full rows below it are removed. */
    public Cell afterClear(Cell cell) {
        return cell.plus(0, -(int)
                filled.rows().stream().limit(cell.y()).filter(Row::isFull).count());
    }
}
