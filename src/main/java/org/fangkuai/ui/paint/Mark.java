package org.fangkuai.ui.paint;

import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;

/** An annotation that is drawn on a board. */
public sealed interface Mark {
    /** The bot's hint. */
    record Hint(Placement place) implements Mark {}

    /** A piece as if it had locked, outlined in a colour of the theme. */
    record Placed(Placement place, String colour) implements Mark {}

    /** A better placement than the one that was played. */
    record Better(Placement place) implements Mark {}

    /**
     * The cells that the player should fill with the given piece.
     *
     * @param opacity from 0 to 1
     */
    record Wanted(Piece piece, List<Cell> cells, double opacity) implements Mark {
        public Wanted(Piece piece, List<Cell> cells) {
            this(piece, cells, 1);
        }
    }

    /** The cell that the keyboard paints. */
    record Cursor(Cell cell) implements Mark {}

    /** Empty cells that a move spoilt, such as the holes that it covered. */
    record Crossed(List<Cell> cells) implements Mark {}
}
