package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.board.Block;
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

    /** The board after each bag, before that bag's full rows are cleared. The pieces of earlier bags are grey. */
    public List<Board> pictures() {
        List<Board> pictures = new ArrayList<>();
        Board board = Board.EMPTY;
        RowMap rows = RowMap.START;
        for (int bag = 1; bag <= bags(); bag++) {
            for (BookPiece piece : piecesOf(bag)) {
                board = board.with(
                        rows.toBoard(piece.part()).cells(),
                        new Block(piece.part().piece(), 0));
            }
            pictures.add(board);
            rows = rows.afterClearing(board);
            board = Board.EMPTY.with(board.withoutFullRows().cells(), Block.GARBAGE);
        }
        return pictures;
    }

    /** The number of bags that the book draws. */
    public int bags() {
        return pieces.get(pieces.size() - 1).bag();
    }

    public List<BookPiece> piecesOf(int bag) {
        return pieces.stream().filter(piece -> piece.bag() == bag).toList();
    }

    OpenerLine mirror() {
        return new OpenerLine(pieces.stream().map(BookPiece::mirror).toList(), perfectClearLines, !mirrored);
    }
}
