package org.fangkuai.learn.lesson;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.text.Message;

/**
 * A position as a course's file gives it, for any rule set. Its moves are worked out only when it is to be played.
 *
 * @param source the line on which it begins, for errors
 * @param moves the cells of each move of the solution, as they lie before any line is cleared
 */
public record Diagram(
        SourceLine source,
        Board board,
        List<Piece> queue,
        boolean hold,
        Objective objective,
        List<List<Cell>> moves,
        LocalText hint) {
    public Diagram {
        queue = List.copyOf(queue);
        moves = List.copyOf(moves);
    }

    Exercise under(String rulesName) {
        GameSetup setup = ExerciseMode.setup(rulesName, hold);
        Position position = Position.of(setup.spec().rules(), board, queue);
        MoveGenerators generators = new MoveGenerators(position.rules(), KickStyle.SRS);
        List<Move> solution = new ArrayList<>();
        List<Lock> locks = new ArrayList<>();
        for (List<Cell> drawn : moves) {
            List<Cell> cells = drawn;
            for (Lock lock : locks) {
                cells = cells.stream().map(lock::afterClear).toList();
            }
            Move move = moveTo(cells, position, generators)
                    .orElseThrow(() -> source.error(Message.of("error.lesson.move", solution.size() + 1, rulesName)));
            solution.add(move);
            locks.add(position.lock(move));
            position = position.play(move);
        }
        return new Exercise(new Task(setup, board, queue, objective, solution), hint);
    }

    /** A move that clears lines is a spin if it can be one. Any other is a plain drop if it can be one. */
    private static Optional<Move> moveTo(List<Cell> cells, Position position, MoveGenerators generators) {
        return generators.moves(position, new MovementLimit.Free()).stream()
                .filter(move -> move.placement().cells().equals(cells))
                .max(Comparator.comparingInt(move -> position.lock(move).clear().lines() > 0
                        ? move.spin().ordinal()
                        : -move.spin().ordinal()));
    }
}
