package org.fangkuai.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
        return isSolvable(problem.gaps(), pack(problem, queue))
                ? Optional.of(search.solution(problem.piecesNeeded()))
                : Optional.empty();
    }

    /** Returns every sequence of placements that makes a perfect clear, up to a number. It is meant for a few pieces. */
    public List<List<Placement>> sequences(Problem problem, List<Piece> queue, int max) {
        List<List<Placement>> found = new ArrayList<>();
        collect(problem.gaps(), pack(problem, queue), List.of(), found, max);
        return found;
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

    private void collect(long gaps, long queue, List<Placement> before, List<List<Placement>> found, int max) {
        if (gaps == 0) {
            found.add(before);
            return;
        }
        if (isSolvable(gaps, queue)) {
            for (QueueSearch.Branch branch : search.branches(gaps, queue, PackedQueue.counts(queue))) {
                if (found.size() < max) {
                    collect(
                            branch.gaps(),
                            branch.queue(),
                            Stream.concat(before.stream(), Stream.of(branch.placement()))
                                    .toList(),
                            found,
                            max);
                }
            }
        }
    }

    private boolean isSolvable(long gaps, long queue) {
        return search.solve(gaps, queue, Long.MAX_VALUE) == QueueSearch.Result.SOLVED;
    }

    private static long pack(Problem problem, List<Piece> queue) {
        return PackedQueue.of(queue.subList(0, Math.min(queue.size(), problem.piecesNeeded() + 1)));
    }
}
