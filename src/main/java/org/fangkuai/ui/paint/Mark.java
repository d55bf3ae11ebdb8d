package org.fangkuai.ui.paint;

import java.util.List;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;

/** Something that is drawn on a well to make a point. */
public sealed interface Mark {
    /** The bot's hint. */
    record Hint(Placement place) implements Mark {}

    /** A piece as if it had locked, outlined in a colour of the theme. */
    record Placed(Placement place, String colour) implements Mark {}

    /** Where a piece would have been better. */
    record Better(Placement place) implements Mark {}

    /** Cells that a piece of some kind is to fill. */
    record Wanted(Piece piece, List<Cell> cells) implements Mark {}

    /** Empty cells that were spoilt. */
    record Crossed(List<Cell> cells) implements Mark {}
}
