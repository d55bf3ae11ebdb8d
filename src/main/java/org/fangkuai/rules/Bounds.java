package org.fangkuai.rules;

import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;

/**
 * The height of the board.
 *
 * @param visibleRows the rows that the player sees
 * @param rows the rows that can hold blocks, hidden ones included
 * @param openTop whether a piece may stand above those rows
 */
public record Bounds(int visibleRows, int rows, boolean openTop) {
    public static Bounds closed(int rows) {
        return new Bounds(rows, rows, false);
    }

    public boolean fits(Board board, Placement placement) {
        for (Cell cell : placement.shape().cells()) {
            int y = placement.y() + cell.y();
            if ((y >= rows && !openTop) || !board.isFree(placement.x() + cell.x(), y)) {
                return false;
            }
        }
        return true;
    }

    /** Where a piece comes to rest when it falls straight down. */
    public Placement landing(Board board, Placement placement) {
        Placement lowest = placement;
        while (fits(board, lowest.moved(0, -1))) {
            lowest = lowest.moved(0, -1);
        }
        return lowest;
    }
}
