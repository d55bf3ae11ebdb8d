package org.fangkuai.solver;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;

/** Tries every order and every placement on the rules' own objects, with no pruning. It is slow, and plainly right. */
final class BruteForce {
    private final SolverRules rules;
    private final MoveGenerators generators;

    BruteForce(SolverRules rules) {
        this.rules = rules;
        generators = new MoveGenerators(rules.rules(), rules.kicks(), rules.halfTurns());
    }

    Set<Set<ShapePart>> solutions(Problem problem, List<Piece> queue) {
        Set<Set<ShapePart>> found = new HashSet<>();
        search(problem.board(), IntStream.range(0, problem.height()).boxed().toList(), queue, Set.of(), found);
        return found;
    }

    /** {@code rows} are the numbers that the remaining rows had on the starting board. */
    private void search(
            Board board, List<Integer> rows, List<Piece> queue, Set<ShapePart> placed, Set<Set<ShapePart>> found) {
        if (rows.isEmpty()) {
            found.add(placed);
        }
        for (int choice = 0; choice < Math.min(queue.size(), rules.hold() ? 2 : 1); choice++) {
            List<Piece> rest = new ArrayList<>(queue);
            for (Placement placement : placements(board, rest.remove(choice), rows.size())) {
                Board filled = board.with(placement);
                Set<ShapePart> more = new HashSet<>(placed);
                more.add(new ShapePart(
                        placement.piece(),
                        placement.cells().stream()
                                .map(cell -> new Cell(cell.x(), rows.get(cell.y())))
                                .toList()));
                List<Integer> left = IntStream.range(0, rows.size())
                        .filter(y ->
                                y >= filled.height() || !filled.rows().get(y).isFull())
                        .mapToObj(rows::get)
                        .toList();
                search(filled.withoutFullRows(), left, rest, more, found);
            }
        }
    }

    private List<Placement> placements(Board board, Piece piece, int height) {
        return generators.moves(board, piece.facing(Orientation.NORTH), null, new MovementLimit.Free(), false).stream()
                .map(Move::placement)
                .filter(placement -> placement.cells().stream()
                        .allMatch(cell ->
                                cell.y() < height && (rules.softDrops() || cell.y() >= board.heightOf(cell.x()))))
                .toList();
    }
}
