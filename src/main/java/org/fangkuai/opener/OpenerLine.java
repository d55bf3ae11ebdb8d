package org.fangkuai.opener;

import java.util.List;
import org.fangkuai.board.Board;

/**
 * One way through an opener, from the empty board to its payoff.
 *
 * @param pieces the pieces, bag by bag; they may be placed in any order that works
 * @param perfectClearLines the lines, counted from the start, of the perfect clear that these pieces set up, or 0 if
 *     they set up none. The book does not draw its last pieces, because they depend on the queue.
 */
public record OpenerLine(List<BookPiece> pieces, int perfectClearLines, boolean mirrored) {
    public OpenerLine {
        pieces = List.copyOf(pieces);
    }

    public boolean endsInPerfectClear() {
        return perfectClearLines > 0;
    }

    /** The number of moves that the line takes, including those of its perfect clear. */
    public int length() {
        return endsInPerfectClear() ? perfectClearLines * Board.WIDTH / 4 : pieces.size();
    }

    /** The lines that each of its T-spins clears, in order. */
    public List<Integer> spins() {
        return pieces.stream()
                .filter(BookPiece::isSpin)
                .map(BookPiece::spinLines)
                .toList();
    }

    OpenerLine mirror() {
        return new OpenerLine(pieces.stream().map(BookPiece::mirror).toList(), perfectClearLines, !mirrored);
    }
}
