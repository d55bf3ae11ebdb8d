package org.fangkuai.learn.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.learn.task.Objective;
import org.fangkuai.learn.task.Task;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.builtin.ExerciseMode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.LocalText;
import org.fangkuai.text.Message;

/**
 * A position as a course's file gives it, for any rule set.
 *
 * @param source the line on which it begins, for errors
 * @param moves the cells of each move of the solution, as they lie before any line is cleared
 */
record Diagram(
        SourceLine source,
        Board board,
        List<Piece> queue,
        boolean hold,
        Objective objective,
        List<List<Cell>> moves,
        LocalText hint) {
    Diagram {
        queue = List.copyOf(queue);
        moves = List.copyOf(moves);
    }

    Exercise under(String rulesName) {
        GameSetup setup = ExerciseMode.setup(rulesName, hold);
        Position position = Position.of(setup.spec().rules(), board, queue);
        List<Move> solution = new ArrayList<>();
        List<Lock> locks = new ArrayList<>();
        for (List<Cell> drawn : moves) {
            List<Cell> cells = drawn;
            for (Lock lock : locks) {
                cells = cells.stream().map(lock::afterClear).toList();
            }
            Move move = moveTo(cells, position)
                    .orElseThrow(() -> source.error(Message.of("error.lesson.move", solution.size() + 1, rulesName)));
            solution.add(move);
            locks.add(position.lock(move));
            position = position.play(move);
        }
        return new Exercise(new Task(setup, board, queue, objective, solution), hint);
    }

    private static Optional<Move> moveTo(List<Cell> cells, Position position) {
        return position.rules().rotation().shapes().stream()
                .filter(shape -> position.known().contains(shape.piece()) && shape.hasOutline(cells))
                .findFirst()
                .map(shape -> shape.covering(cells))
                .map(placement -> position.moveTo(placement, spin(placement, position)))
                .filter(position::allows);
    }

    /** Move generators are slow to make, so they are asked only about a place where a rotation would be a spin. */
    private static Spin spin(Placement placement, Position position) {
        RuleSet rules = position.rules();
        LastMove rotation = rules.rotation().kicks().lastMove(1, 0);
        return rules.scoring().spin(position.board(), placement, rotation) == Spin.NONE
                ? Spin.NONE
                : new MoveGenerators(rules, KickStyle.SRS).bestSpin(position.board(), placement);
    }
}
