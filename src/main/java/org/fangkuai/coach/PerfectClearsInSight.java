package org.fangkuai.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.board.Placement;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.solver.Problem;
import org.fangkuai.solver.Solver;
import org.fangkuai.solver.SolverRules;

/** Asks the solver about perfect clears that the pieces which the player can see are enough for. */
final class PerfectClearsInSight {
    /** People see a perfect clear of up to five pieces within the usual four lines, and a higher one only if it is short. */
    private static final int USUAL_LINES = 4;

    private static final int MAX_PIECES = 5;
    private static final int MAX_PIECES_IF_HIGHER = 3;

    private final Solver solver;
    private final MoveGenerators generators;

    PerfectClearsInSight(GameSetup setup) {
        SolverRules rules =
                SolverRules.nearest(setup.spec().rules(), setup.handling().kicks());
        solver = new Solver(rules);
        generators = new MoveGenerators(rules.rules(), rules.kicks(), rules.halfTurns());
    }

    /** Returns the moves of the shortest one that a person can be expected to see. */
    Optional<List<Move>> plainest(Position position) {
        return shortest(
                        position,
                        problem -> problem.piecesNeeded()
                                <= (problem.height() <= USUAL_LINES ? MAX_PIECES : MAX_PIECES_IF_HIGHER))
                .map(placements -> moves(position, placements));
    }

    /** Returns the moves of the shortest one, if it takes no more than some pieces. */
    Optional<List<Move>> within(Position position, int pieces) {
        return shortest(position, problem -> problem.piecesNeeded() <= pieces)
                .map(placements -> moves(position, placements));
    }

    /** Returns the number of pieces that the shortest one takes if it begins with this move. */
    Optional<Integer> piecesWith(Position position, Move move) {
        Position after = position.play(move);
        return after.board().height() == 0
                ? Optional.of(1)
                : shortest(after, problem -> true).map(rest -> 1 + rest.size());
    }

    private Optional<List<Placement>> shortest(Position position, Predicate<Problem> wanted) {
        return Problem.allOn(position.board()).stream()
                .filter(problem -> problem.piecesNeeded() <= position.known().size())
                .filter(wanted)
                .flatMap(problem -> solver.solve(problem, position.known()).stream())
                .findFirst();
    }

    private List<Move> moves(Position start, List<Placement> placements) {
        List<Move> moves = new ArrayList<>();
        Position position = start;
        for (Placement placement : placements) {
            Move move = position.moveTo(placement, generators.bestSpin(position.board(), placement));
            moves.add(move);
            position = position.play(move);
        }
        return moves;
    }
}
