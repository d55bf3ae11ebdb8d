package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Row;
import org.fangkuai.position.Lock;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.solver.ShapePart;

/**
 * A played move as an opener sees it.
 *
 * @param rows the map for the board before the move
 * @param part where the piece locked, in the opener's rows
 */
record PlacedPiece(PlayedMove move, RowMap rows, ShapePart part) {
    /** Converts moves from the start of an opener. It stops where a board does not follow from the one before. */
    static List<PlacedPiece> allOf(List<PlayedMove> moves) {
        List<PlacedPiece> placed = new ArrayList<>();
        RowMap rows = RowMap.START;
        Board previous = Board.EMPTY;
        for (PlayedMove move : moves) {
            Board board = move.position().board();
            int risen = board.height() - previous.height();
            if (risen < 0 || !outline(board, risen).equals(outline(previous, 0))) {
                break;
            }
            rows = rows.raisedBy(risen);
            Lock lock = move.lock().lock();
            placed.add(new PlacedPiece(
                    move, rows, rows.toOpener(lock.piece().piece(), lock.piece().cells())));
            rows = rows.afterClearing(lock.filled());
            previous = lock.board();
        }
        return placed;
    }

    boolean is(BookPiece piece) {
        return piece.part().equals(part) && piece.accepts(move.lock().clear());
    }

    boolean liesWithin(int height) {
        return part.cells().stream().allMatch(cell -> cell.y() >= 0 && cell.y() < height);
    }

    private static List<Integer> outline(Board board, int fromRow) {
        return board.rows().stream().skip(fromRow).map(Row::bits).toList();
    }
}
