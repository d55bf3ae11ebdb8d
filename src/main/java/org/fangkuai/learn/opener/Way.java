package org.fangkuai.learn.opener;

import org.fangkuai.opener.BookPiece;
import org.fangkuai.opener.Construction;
import org.fangkuai.opener.OpenerLine;

/** A line of an opener that the player can still be building, and what is left of it. */
record Way(OpenerLine line, Construction rest) {
    /** Whether the payoff has been played. */
    boolean isFinished() {
        return rest.left().isEmpty()
                && (!line.endsInPerfectClear() || rest.board().height() == 0);
    }

    /** Whether only the perfect clear is left, whose pieces the book does not draw. */
    boolean awaitsPerfectClear() {
        return rest.left().isEmpty() && !isFinished();
    }

    /** Whether the player may leave the drawn pieces for any other way to the line's perfect clear. */
    boolean mayImprovise() {
        return line.endsInPerfectClear() && rest.left().stream().noneMatch(BookPiece::isSpin);
    }
}
