package org.fangkuai.learn.task;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;

/**
 * A position with a few pieces, and something to achieve with them. The hold starts empty.
 *
 * @param setup the rules, from {@link ExerciseMode}
 * @param solution one way to the objective; any other way counts too
 */
public record Task(GameSetup setup, Board board, List<Piece> queue, Objective objective, List<Move> solution) {
    public Task {
        queue = List.copyOf(queue);
        solution = List.copyOf(solution);
    }

    public Position position() {
        return Position.of(setup.spec().rules(), board, queue);
    }

    /** The start of a game in which the task is played with real keys. */
    public GameStart gameStart() {
        return new GameStart(setup, 0, StartingPosition.of(board, position().queue()));
    }
}
