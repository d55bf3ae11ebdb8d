package org.fangkuai.solver;

import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;

/** One piece of a shape. Its cells are in the rows of the starting board, so rows that clear earlier may lie between them. */
public record ShapePart(Piece piece, List<Cell> cells) {
    public ShapePart {
        cells = cells.stream().sorted().toList();
    }

    public boolean isMadeBy(Placement placement) {
        return piece == placement.piece() && cells.equals(placement.cells());
    }
}
