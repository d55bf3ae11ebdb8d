package org.fangkuai.learn.task;

import java.util.function.Predicate;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.PieceTables;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.Spin;

/**
 * A {@link ClearObjective} as two quick tests of a node.
 *
 * @param isReached agrees with the objective's verdict after a move that clears a line
 * @param isPossible is false only if no continuation can reach the objective
 */
record SearchGoal(Predicate<SearchNode> isReached, Predicate<SearchNode> isPossible) {
    private static final long ANY_ROW = -1;

    static SearchGoal of(Task task, MoveGenerators generators) {
        Objective objective = task.objective();
        RotationSystem rotation = generators.rules().rotation();
        if (objective instanceof ClearObjective.Lines goal) {
            return new SearchGoal(
                    node -> node.lines >= goal.lines(), node -> node.canFill(goal.lines() - node.lines, ANY_ROW));
        } else if (objective instanceof ClearObjective.Quad) {
            return oneClear(generators.of(rotation.spawnShape(Piece.I)), ClearObjective.Quad.LINES, Spin.NONE);
        } else if (objective instanceof ClearObjective.TSpin goal) {
            return oneClear(generators.of(rotation.spawnShape(Piece.T)), goal.lines(), Spin.FULL);
        } else if (objective instanceof ClearObjective.PerfectClear) {
            return new SearchGoal(node -> node.height() == 0, SearchGoal::canFillEveryRow);
        } else if (objective instanceof ClearObjective.Dig goal) {
            return dig(task.board().garbageRows() - goal.rows());
        } else if (objective instanceof ClearObjective.Combo goal) {
            return combo(goal.clears());
        } else if (objective instanceof ClearObjective.Survive goal) {
            int top = generators.rules().bounds().visibleRows();
            return new SearchGoal(
                    node -> node.height() + goal.waitingAfter(node.attack) <= top, node -> node.cleared > 0);
        }
        throw new IllegalArgumentException(objective + " asks for no line clear");
    }

    private static SearchGoal oneClear(int kind, int lines, Spin spin) {
        return new SearchGoal(
                node -> node.cleared == lines && node.spin == spin,
                node -> node.has(kind) && node.canFill(lines, ANY_ROW));
    }

    private static SearchGoal dig(int rowsToLeave) {
        return new SearchGoal(
                node -> Long.bitCount(node.garbage) <= rowsToLeave,
                node -> node.canFill(Long.bitCount(node.garbage) - rowsToLeave, node.garbage));
    }

    private static SearchGoal combo(int clears) {
        return new SearchGoal(
                node -> node.comboState.clears() >= clears,
                node -> node.comboState.clears() + node.movesLeft >= clears
                        && node.canFill(clears - node.comboState.clears(), ANY_ROW));
    }

    private static boolean canFillEveryRow(SearchNode node) {
        int cells = node.cells();
        for (int moves = node.movesLeft; moves > 0; moves--) {
            int total = cells + moves * PieceTables.CELLS;
            if (total % Board.WIDTH == 0) {
                return total / Board.WIDTH >= node.height();
            }
        }
        return false;
    }
}
