package org.fangkuai.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.fangkuai.movegen.Bitboard;

/**
 * Solves a problem for every queue of a pattern. The work comes in numbered chunks, which any number of threads can share by
 * taking one {@link Worker} each.
 */
public final class PatternSolver {
    private static final int MAX_CHUNKS = 10_000;
    private static final int CACHE_BITS = 20;
    private static final int PIECES_PER_BRANCH = 3;

    private final Problem problem;
    private final QueuePattern pattern;
    private final SolverRules rules;

    public PatternSolver(Problem problem, QueuePattern pattern, SolverRules rules) {
        this.problem = problem;
        this.rules = rules;
        this.pattern = pattern.cutFor(problem.piecesNeeded(), rules.hold());
    }

    /** Does chunks of work on one thread. What it returns after a cancellation is incomplete. */
    @FunctionalInterface
    public interface Worker<T> {
        T run(int chunk);
    }

    /** Work in chunks. {@code workers} makes a worker that stops soon after its condition becomes true. */
    public record Work<T>(int chunks, Function<BooleanSupplier, Worker<T>> workers) {}

    public long queues() {
        return pattern.size();
    }

    /** Each chunk counts how many of its queues have a perfect clear. A worker takes up to 50 MB. */
    public Work<Long> counting() {
        long queues = queues();
        int chunks = (int) Math.min(queues, MAX_CHUNKS);
        return new Work<>(chunks, cancelled -> {
            QueueSearch search = new QueueSearch(rules, CACHE_BITS);
            search.cancelWhen(cancelled);
            KnownOrders known = new KnownOrders(problem.piecesNeeded(), rules.hold());
            return chunk -> LongStream.range(queues * chunk / chunks, queues * (chunk + 1) / chunks)
                    .takeWhile(index -> !cancelled.getAsBoolean())
                    .map(pattern::packed)
                    .filter(queue -> known.solves(queue) || solves(search, queue, known))
                    .count();
        });
    }

    /** Each chunk lists the solutions that begin in one way. No solution is in two chunks. */
    public Work<List<Solution>> listing(int maxPerChunk) {
        Tilings tilings = new Tilings(problem, pattern);
        List<Tilings.Branch> branches = tilings.branches(PIECES_PER_BRANCH);
        long[] board = Bitboard.of(problem.board());
        return new Work<>(branches.size(), cancelled -> {
            ShapeBuilder builder = new ShapeBuilder(rules);
            return chunk -> {
                List<Solution> found = new ArrayList<>();
                tilings.complete(
                        branches.get(chunk),
                        parts -> {
                            if (found.size() < maxPerChunk && builder.canBuild(board, parts, pattern)) {
                                found.add(new Solution(
                                        parts.stream().map(PreparedPart::part).toList()));
                            }
                        },
                        () -> found.size() == maxPerChunk || cancelled.getAsBoolean());
                return found;
            };
        });
    }

    private boolean solves(QueueSearch search, long queue, KnownOrders known) {
        boolean solved = search.solve(problem.gaps(), queue, Long.MAX_VALUE) == QueueSearch.Result.SOLVED;
        if (solved) {
            known.add(search.order(problem.piecesNeeded()));
        }
        return solved;
    }
}
