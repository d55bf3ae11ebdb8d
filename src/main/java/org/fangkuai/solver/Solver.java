package org.fangkuai.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.position.Position;

/** Finds a perfect clear for one queue. It keeps what it has learnt between calls, and belongs to one thread. */
public final class Solver {
    private static final int CACHE_BITS = 18;

    private final QueueSearch search;

    public Solver(SolverRules rules) {
        search = new QueueSearch(rules, CACHE_BITS);
    }

    /** Returns the placements of a perfect clear in order, each on the board that the earlier ones leave. A held piece comes first in the queue. */
    public Optional<List<Placement>> solve(Problem problem, List<Piece> queue) {
        long packed = PackedQueue.of(queue.subList(0, Math.min(queue.size(), problem.piecesNeeded() + 1)));
        return search.solve(problem.gaps(), packed, Long.MAX_VALUE) == QueueSearch.Result.SOLVED
                ? Optional.of(search.solution(problem.piecesNeeded()))
                : Optional.empty();
    }

    /** Starts a search for the best of the playable moves. It gives up on a move that cannot reach {@code minChance}. */
    public BestChance bestChance(
            Problem problem,
            Position position,
            Predicate<Placement> playable,
            BestChance.Effort effort,
            double minChance) {
        return new BestChance(search, problem, position, playable, effort, minChance);
    }
}
