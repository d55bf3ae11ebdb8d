package org.fangkuai.exchange.fumen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.opener.PastedOpener;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.PlayedMove;

/** Converts games to fumen pages, and pages to playable positions. */
public final class Pages {
    private Pages() {}

    /** Returns a page of the board, with the visible pieces as a {@link Quiz} in its comment. */
    public static Page of(Snapshot game) {
        EditablePosition editable = EditablePosition.of(game);
        List<Piece> seen = editable.queue().subList(0, game.position().queue().size());
        return of(editable.board(), editable.held(), seen);
    }

    public static Page of(Board board, Optional<Piece> held, List<Piece> queue) {
        Quiz quiz = new Quiz(held.map(Piece::name).orElse(""), BoardText.formatPieces(queue), "");
        return new Page(board, Optional.empty(), quiz.comment());
    }

    /** Returns a page for each move, and one for the final board. */
    public static List<Page> of(GameRecord game) {
        List<PlayedMove> moves = game.moves();
        Board last = moves.isEmpty()
                ? game.gameStart().newGame().snapshot().board()
                : moves.get(moves.size() - 1).lock().lock().board();
        return Stream.concat(
                        moves.stream()
                                .map(move -> new Page(
                                        move.position().board(),
                                        Optional.of(move.lock().piece()),
                                        "")),
                        Stream.of(new Page(last, Optional.empty(), "")))
                .toList();
    }

    /**
     * Returns a position with the first page's board. Its pieces come from that page's quiz if there is one, otherwise
     * from the pages' placements, and otherwise from {@code before}.
     */
    public static EditablePosition toPlay(List<Page> pages, EditablePosition before) {
        EditablePosition editable = before.with(pages.get(0).board());
        Optional<Quiz> quiz = Quiz.in(pages.get(0).comment());
        if (quiz.isPresent()) {
            return editable.withHeld(pieces(quiz.get().held()).stream().findFirst())
                    .withQueue(pieces(quiz.get().queue()));
        }
        List<Piece> placed = sequence(pages).stream().map(Placement::piece).toList();
        return placed.isEmpty() ? editable : editable.withHeld(Optional.empty()).withQueue(placed);
    }

    /** The pieces that lock from the first page on, up to a page that has none. The last piece counts even if it is only shown. */
    public static List<Placement> sequence(List<Page> pages) {
        List<Page> withPieces =
                pages.stream().takeWhile(page -> page.piece().isPresent()).toList();
        return IntStream.range(0, withPieces.size())
                .filter(index -> withPieces.get(index).locks() || index == withPieces.size() - 1)
                .mapToObj(index -> withPieces.get(index).piece().orElseThrow())
                .toList();
    }

    /** Splits pages wherever one does not follow from the page before it by the lock of a piece. */
    public static List<List<Page>> runs(List<Page> pages) {
        List<List<Page>> runs = new ArrayList<>();
        int start = 0;
        for (int index = 1; index <= pages.size(); index++) {
            if (index == pages.size() || !leadsTo(pages.get(index - 1), pages.get(index))) {
                runs.add(pages.subList(start, index));
                start = index;
            }
        }
        return runs;
    }

    /** Whether a page has a piece, and the next page has the board that this piece leaves. */
    public static boolean leadsTo(Page page, Page next) {
        return page.piece()
                .filter(piece ->
                        piece.cells().stream().allMatch(cell -> page.board().isFree(cell.x(), cell.y())))
                .map(piece -> page.locks() ? page.board().with(piece).withoutFullRows() : page.board())
                .filter(next.board()::hasOutlineOf)
                .isPresent();
    }

    /** Returns the pictures of an opener: each run of pages is one. */
    public static List<PastedOpener.Picture> pictures(List<Page> pages) {
        return runs(pages).stream()
                .map(run -> new PastedOpener.Picture(run.get(0).board(), sequence(run)))
                .toList();
    }

    /** The comment without its quiz. */
    public static String commentText(Page page) {
        return Quiz.in(page.comment())
                .map(quiz -> quiz.rest().replaceFirst("^;(#Q=.*)?", "").strip())
                .orElse(page.comment());
    }

    private static List<Piece> pieces(String letters) {
        return BoardText.parsePieces(letters, StartingPosition.MAX_QUEUED);
    }
}
