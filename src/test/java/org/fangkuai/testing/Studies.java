package org.fangkuai.testing;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.ScenarioMode;
import org.fangkuai.position.Move;
import org.fangkuai.session.PracticeSession;

/** Studies for tests. */
public final class Studies {
    private Studies() {}

    public static Study of(String rules, String queue, String... rows) {
        GameStart start = ScenarioMode.freePlay(rules).gameStart(1);
        return Study.of(
                start,
                PracticeSession.firstPosition(start)
                        .with(BoardText.parse(List.of(rows)))
                        .withQueue(BoardText.parsePieces(queue, 50)));
    }

    /** Drops the next piece, moved from the middle by some columns. */
    public static Study drop(Study study, int columns) {
        EditablePosition position = study.step().position();
        Snapshot game = position.start().snapshot();
        Move move = Move.to(game.rules()
                .bounds()
                .landing(game.board(), game.piece().orElseThrow().moved(columns, 0)));
        return study.play(move, position.after(move));
    }

    /** A main line of two moves, with a comment, and a variation of the first move that goes on with an edit. */
    public static Study withAVariation() {
        Study main = drop(drop(of("modern", "OITSZJL", "XXXX..XXXX"), 0).withComment("清一行 \"first\""), 0);
        Study other = drop(main.at(0), -2);
        return other.edit(other.step().position().withHeld(Optional.of(Piece.L)));
    }

    /** What a study must keep, as text. */
    public static List<String> describe(Study study) {
        return study.steps().stream()
                .map(step -> List.of(
                                step.parent(),
                                step.move()
                                        .map(move -> move.placement().piece() + ""
                                                + move.placement().cells() + move.spin()),
                                BoardText.formatWithPieces(step.position().board()),
                                step.position().held(),
                                step.position().queue(),
                                step.position().counters().comboState(),
                                step.comment())
                        .toString())
                .toList();
    }
}
