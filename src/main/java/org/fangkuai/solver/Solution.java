package org.fangkuai.solver;

import java.util.List;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;

/** The pieces of a perfect clear and their places, in no particular order. */
public record Solution(List<ShapePart> parts) {
    public Solution {
        parts = List.copyOf(parts);
    }

    /** The board with all the pieces drawn in, before any row clears. */
    public Board on(Board board) {
        Board drawn = board;
        for (ShapePart part : parts) {
            drawn = drawn.with(part.cells(), new Block(part.piece(), 0));
        }
        return drawn;
    }
}
