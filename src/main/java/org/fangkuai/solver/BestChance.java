package org.fangkuai.solver;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.position.Position;

/**
 * Looks for the move with the best chance of a perfect clear when the queue is only partly known. A move's chance is the share of
 * the queue's possible continuations for which a perfect clear follows it. That assumes that the player sees each piece in time, so
 * it is exact when one piece is unknown, and optimistic when several are.
 *
 * <p>It always works on the move that has failed least, so the first one to get through all continuations is the best. It can be
 * stopped at any time, and the same number of steps gives the same answer.
 */
public final class BestChance {
    /** A move, and the share of the continuations tried so far that it solved. */
    public record Estimate(Placement placement, double chance) {}

    /** How thoroughly to search. A continuation that takes more than {@code stepsEach} counts as a failure. */
    public record Effort(int continuations, long stepsEach) {
        public static final Effort EXACT = new Effort(Integer.MAX_VALUE, Long.MAX_VALUE);
    }

    private static final PieceCounts ANY_PIECES =
            new PieceCounts(QueueSearch.MAX_PIECES, QueueSearch.MAX_PIECES, QueueSearch.MAX_PIECES);

    private final class Candidate {
        final QueueSearch.Branch branch;
        final KnownOrders orders = new KnownOrders(piecesAfter, hold);
        int solved;
        int failed;

        Candidate(QueueSearch.Branch branch) {
            this.branch = branch;
        }

        /** The mean of what is known about its chance, which ranks a well-tried move above one that was lucky once. */
        double expected() {
            return (solved + 1.0) / (solved + failed + 2);
        }

        void tryNext() {
            long queue = branch.queue()
                    | continuations.get(solved + failed) << (PackedQueue.BITS * PackedQueue.length(branch.queue()));
            boolean works = orders.solves(queue);
            if (!works && search.solve(branch.gaps(), queue, effort.stepsEach) == QueueSearch.Result.SOLVED) {
                orders.add(search.order(piecesAfter));
                works = true;
            }
            solved += works ? 1 : 0;
            failed += works ? 0 : 1;
        }
    }

    private final QueueSearch search;
    private final boolean hold;
    private final Effort effort;
    private final int piecesAfter;
    private final List<Long> continuations;
    private final List<Candidate> candidates;
    private final int maxFailures;

    BestChance(
            QueueSearch search,
            Problem problem,
            Position position,
            Predicate<Placement> playable,
            Effort effort,
            double minChance) {
        this.search = search;
        this.effort = effort;
        hold = position.rules().hasHold();
        piecesAfter = problem.piecesNeeded() - 1;
        int useful = problem.piecesNeeded() + (hold ? 1 : 0);
        List<Piece> known = position.known().stream().limit(useful).toList();
        continuations = Continuations.of(
                position.upcoming().stream().map(Shape::piece).toList(),
                position.randomiser().avoidsRepeats(),
                useful - known.size(),
                effort.continuations);
        maxFailures = Math.min(continuations.size() - 1, (int) ((1 - minChance) * continuations.size()));
        candidates = known.isEmpty()
                ? List.of()
                : search.branches(problem.gaps(), PackedQueue.of(known), ANY_PIECES).stream()
                        .filter(branch -> playable.test(branch.placement()))
                        .map(Candidate::new)
                        .toList();
    }

    /** Searches for about {@code steps} more positions, and returns whether there is more to do. */
    public boolean advance(long steps) {
        long began = search.steps();
        for (Optional<Candidate> next = leader(); next.isPresent() && !isComplete(next.get()); next = leader()) {
            if (search.steps() - began >= steps) {
                return true;
            }
            next.get().tryNext();
        }
        return false;
    }

    /** The best move so far. It is empty if none has solved anything, or none can reach the minimum chance. */
    public Optional<Estimate> best() {
        return leader().flatMap(leader -> isComplete(leader)
                        ? Optional.of(leader)
                        : candidates.stream()
                                .filter(candidate -> candidate.solved > 0 && candidate.failed <= maxFailures)
                                .max(Comparator.comparingDouble(Candidate::expected)))
                .map(best -> new Estimate(best.branch.placement(), (double) best.solved / (best.solved + best.failed)));
    }

    private Optional<Candidate> leader() {
        return candidates.stream()
                .min(Comparator.comparingInt(candidate -> candidate.failed))
                .filter(least -> least.failed <= maxFailures);
    }

    private boolean isComplete(Candidate candidate) {
        return candidate.solved + candidate.failed == continuations.size();
    }
}
