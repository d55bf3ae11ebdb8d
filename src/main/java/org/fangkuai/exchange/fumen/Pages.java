package org.fangkuai.exchange.fumen;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.engine.Draft;
import org.fangkuai.engine.Position;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Turn;

/** Games as pages, and pages as something to play. */
public final class Pages {
    private Pages() {}

    /** The well, under a quiz of the pieces that can be seen. */
    public static Page of(Snapshot game) {
        Draft draft = Draft.of(game);
        List<Piece> seen = draft.queue().subList(0, game.previews().size() + (game.falling() == null ? 0 : 1));
        return of(draft.well(), draft.held(), seen);
    }

    public static Page of(Well well, Optional<Piece> held, List<Piece> queue) {
        Quiz quiz = new Quiz(held.map(Piece::name).orElse(""), WellText.formatPieces(queue), "");
        return new Page(well, Optional.empty(), quiz.comment());
    }

    /** A page for each piece, and one for the well that the last has left. */
    public static List<Page> of(Replay replay) {
        List<Turn> turns = Turn.allIn(replay);
        Well last = turns.isEmpty()
                ? replay.opening().startAlone().snapshot().well()
                : turns.get(turns.size() - 1).lock().filled().withoutFullRows();
        return Stream.concat(
                        turns.stream()
                                .map(turn -> new Page(
                                        turn.seen().well(),
                                        Optional.of(turn.lock().piece()),
                                        "")),
                        Stream.of(new Page(last, Optional.empty(), "")))
                .toList();
    }

    /** The first page's well, with its quiz's pieces, or else with those that the pages place, or else with those of before. */
    public static Draft toPlay(List<Page> pages, Draft before) {
        Draft draft = before.with(pages.get(0).well());
        Optional<Quiz> quiz = Quiz.in(pages.get(0).comment());
        if (quiz.isPresent()) {
            return draft.withHeld(pieces(quiz.get().held()).stream().findFirst())
                    .withQueue(pieces(quiz.get().queue()));
        }
        List<Piece> placed = sequence(pages).stream().map(Placement::piece).toList();
        return placed.isEmpty() ? draft : draft.withHeld(Optional.empty()).withQueue(placed);
    }

    /** The placements from the first page on, up to a page that has none. */
    public static List<Placement> sequence(List<Page> pages) {
        return pages.stream()
                .map(Page::piece)
                .takeWhile(Optional::isPresent)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The comment without its quiz. */
    public static String remark(Page page) {
        return Quiz.in(page.comment())
                .map(quiz -> quiz.rest().replaceFirst(";(#Q=.*)?", ""))
                .orElse(page.comment());
    }

    private static List<Piece> pieces(String letters) {
        return WellText.parsePieces(letters, Position.MOST_QUEUED);
    }
}
