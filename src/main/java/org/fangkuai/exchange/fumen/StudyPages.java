package org.fangkuai.exchange.fumen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.mode.GameStart;
import org.fangkuai.position.Move;

/** Converts between the steps of a {@link Study} and the pages of a fumen. */
public final class StudyPages {
    /** A page without a quiz takes its queue from the pieces of this many pages at most. */
    private static final int PAGES_AHEAD = 50;

    private StudyPages() {}

    /** Returns a page for each step, with its pieces as a quiz, its comment, and the move to the next step. */
    public static List<Page> of(List<Study.Step> line) {
        List<Page> pages = new ArrayList<>();
        for (int index = 0; index < line.size(); index++) {
            Study.Step step = line.get(index);
            EditablePosition position = step.position();
            Quiz quiz = new Quiz(
                    position.held().map(Piece::name).orElse(""),
                    BoardText.formatPieces(position.queue()),
                    step.comment().isEmpty() ? "" : ";" + step.comment());
            Optional<Move> next = index + 1 < line.size() ? line.get(index + 1).move() : Optional.empty();
            pages.add(new Page(position.board(), next.map(Move::placement), quiz.comment()));
        }
        return pages;
    }

    /** Returns a study whose main line is the pages. Pieces that the pages do not name are those of {@code before}. */
    public static Study read(List<Page> pages, GameStart start, EditablePosition before) {
        List<Study.Step> steps = new ArrayList<>();
        for (List<Page> run : Pages.runs(pages)) {
            Optional<Move> move = Optional.empty();
            for (int index = 0; index < run.size(); index++) {
                Page page = run.get(index);
                EditablePosition position =
                        Pages.toPlay(run.subList(index, Math.min(run.size(), index + PAGES_AHEAD)), before);
                steps.add(new Study.Step(steps.size() - 1, move, position, Pages.commentText(page)));
                move = page.piece().filter(any -> page.locks()).map(Move::to);
            }
            // The last page's piece leads to no page, and would be lost.
            Page last = run.get(run.size() - 1);
            last.piece()
                    .filter(piece -> before.rules().bounds().fits(last.board(), piece))
                    .ifPresent(piece -> steps.add(new Study.Step(
                            steps.size() - 1,
                            Optional.of(Move.to(piece)),
                            before.with(last.board().with(piece).withoutFullRows()),
                            "")));
        }
        return new Study(start, steps, 0);
    }
}
