package org.fangkuai.solver;

import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.jspecify.annotations.Nullable;

/**
 * Searches for a perfect clear with one known queue, depth first. It tries first the moves that leave the simplest gaps, and
 * asks whether a piece can get under an overhang only when it is about to try that move. It belongs to one thread.
 */
final class QueueSearch {
    /** How a search ended. */
    enum Result {
        SOLVED,
        IMPOSSIBLE,
        GAVE_UP
    }

    static final int MAX_PIECES = Gaps.MAX_HEIGHT * Board.WIDTH / 4;
    static final int MAX_CANDIDATES = 2 * 4 * Long.SIZE;

    /** A candidate packs the corner's bit, the outline, the index in the queue and, above them, the cost by which it is sorted. */
    private static final int OUTLINE_SHIFT = 6;

    private static final int CHOICE_SHIFT = 8;
    private static final int COST_SHIFT = 9;
    private static final int COST_OF_A_COVERED_GAP = 4;
    private static final int LAST_PIECES = 3;
    private static final int STEPS_BETWEEN_CHECKS = 1 << 12;

    private final boolean hold;
    private final Reach reach;
    private final FailureCache failures;
    private final Outline[][] outlines = Piece.ALL.stream()
            .map(piece -> Outline.of(piece).toArray(Outline[]::new))
            .toArray(Outline[][]::new);
    private final int[][] candidates = new int[MAX_PIECES + 1][MAX_CANDIDATES];
    private final long[] columns = new long[Board.WIDTH];

    /** The solution so far, indexed by the number of pieces left to place. */
    private final Outline[] placed = new Outline[MAX_PIECES + 1];

    private final int[] corners = new int[MAX_PIECES + 1];
    private BooleanSupplier cancelled = () -> false;
    private long steps;
    private long lastStep;

    QueueSearch(SolverRules rules, int cacheBits) {
        hold = rules.hold();
        reach = new Reach(rules);
        failures = new FailureCache(cacheBits);
    }

    /** The search asks this now and then, and gives up once it is true. */
    void cancelWhen(BooleanSupplier condition) {
        cancelled = condition;
    }

    /** The positions expanded so far, in all searches. */
    long steps() {
        return steps;
    }

    Result solve(long gaps, long queue, long maxSteps) {
        int needed = Long.bitCount(gaps) / 4;
        lastStep = steps + Math.min(maxSteps, Long.MAX_VALUE - steps);
        if (PackedQueue.length(queue) < needed) {
            return Result.IMPOSSIBLE;
        }
        if (search(gaps, PackedQueue.first(queue, needed + (hold ? 1 : 0)), needed)) {
            return Result.SOLVED;
        }
        return steps > lastStep ? Result.GAVE_UP : Result.IMPOSSIBLE;
    }

    /** The placements of the solution just found, each on the board that the earlier ones leave. */
    List<Placement> solution(int pieces) {
        return IntStream.range(0, pieces)
                .map(index -> pieces - index)
                .mapToObj(left -> placed[left].at(corners[left] % Board.WIDTH, corners[left] / Board.WIDTH))
                .toList();
    }

    /** The order of the pieces in the solution just found. */
    long order(int pieces) {
        long order = 0;
        for (int left = pieces; left > 0; left--) {
            order = PackedQueue.append(order, placed[left].piece().ordinal());
        }
        return order;
    }

    /** A first move, and what it leaves. */
    record Branch(Placement placement, long gaps, long queue) {}

    /** The moves that can be made and are not plainly hopeless, the most promising first. {@code possible} are the pieces that may come. */
    List<Branch> branches(long gaps, long queue, PieceCounts possible) {
        int[] found = new int[MAX_CANDIDATES];
        return Arrays.stream(found, 0, list(gaps, queue, possible, found))
                .filter(candidate -> isReachable(gaps, outlineOf(candidate, queue), cornerOf(candidate)))
                .mapToObj(candidate -> {
                    Outline outline = outlineOf(candidate, queue);
                    int corner = cornerOf(candidate);
                    return new Branch(
                            outline.at(corner % Board.WIDTH, corner / Board.WIDTH),
                            Gaps.cleared(gaps ^ outline.mask() << corner),
                            PackedQueue.without(queue, choiceOf(candidate)));
                })
                .toList();
    }

    private boolean search(long gaps, long queue, int left) {
        if (left == 0) {
            return true;
        }
        if (++steps % STEPS_BETWEEN_CHECKS == 0 && cancelled.getAsBoolean()) {
            lastStep = 0;
        }
        int[] found = candidates[left];
        int count = steps > lastStep ? 0 : list(gaps, queue, null, found);
        for (int index = 0; index < count && steps <= lastStep; index++) {
            Outline outline = outlineOf(found[index], queue);
            int corner = cornerOf(found[index]);
            long after = Gaps.cleared(gaps ^ outline.mask() << corner);
            long rest = PackedQueue.without(queue, choiceOf(found[index]));
            if (tryMove(gaps, outline, corner, after, rest, left)) {
                placed[left] = outline;
                corners[left] = corner;
                return true;
            }
        }
        return false;
    }

    /** Near the end it is cheaper to finish the search than to find a route, so the order of the two depends on the depth. */
    private boolean tryMove(long gaps, Outline outline, int corner, long after, long rest, int left) {
        if (left <= LAST_PIECES) {
            return search(after, rest, left - 1) && isReachable(gaps, outline, corner);
        }
        long key = hold ? normalised(rest) : rest;
        if (failures.contains(after, key) || !isReachable(gaps, outline, corner)) {
            return false;
        }
        if (search(after, rest, left - 1)) {
            return true;
        }
        if (steps <= lastStep) {
            failures.add(after, key);
        }
        return false;
    }

    /** With hold, the order of the first two pieces does not matter. */
    private static long normalised(long queue) {
        long first = queue & 7;
        long second = queue >>> PackedQueue.BITS & 7;
        return first >= second ? queue : (queue & ~63L) | (first << PackedQueue.BITS) | second;
    }

    /** Writes the resting places of the next pieces that leave some hope, cheapest first, and returns how many there are. */
    private int list(long gaps, long queue, @Nullable PieceCounts possible, int[] found) {
        long area = Gaps.area(gaps);
        int count = 0;
        for (int choice = PackedQueue.choices(queue, hold) - 1; choice >= 0; choice--) {
            PieceCounts rest = possible != null ? possible : PackedQueue.counts(PackedQueue.without(queue, choice));
            for (Outline outline : outlines[PackedQueue.piece(queue, choice)]) {
                long fits = outline.corners();
                for (long cells = outline.mask(); cells != 0; cells &= cells - 1) {
                    fits &= gaps >>> Long.numberOfTrailingZeros(cells);
                }
                for (long rests = fits & ~(fits << Board.WIDTH); rests != 0; rests &= rests - 1) {
                    int corner = Long.numberOfTrailingZeros(rests);
                    long after = gaps ^ outline.mask() << corner;
                    if (!Gaps.isHopeless(after, rest)) {
                        int cost =
                                Gaps.border(after) + COST_OF_A_COVERED_GAP * Long.bitCount(Gaps.covered(after, area));
                        count = insert(
                                found,
                                count,
                                cost << COST_SHIFT
                                        | choice << CHOICE_SHIFT
                                        | outline.index() << OUTLINE_SHIFT
                                        | corner);
                    }
                }
            }
        }
        return count;
    }

    private static int insert(int[] sorted, int count, int value) {
        int at = count;
        for (; at > 0 && sorted[at - 1] > value; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = value;
        return count + 1;
    }

    private boolean isReachable(long gaps, Outline outline, int corner) {
        if ((Gaps.covered(gaps, Gaps.area(gaps)) & outline.mask() << corner) == 0) {
            return true;
        }
        Gaps.toColumns(gaps, columns);
        return reach.underOverhang(columns, outline, corner % Board.WIDTH, corner / Board.WIDTH);
    }

    private Outline outlineOf(int candidate, long queue) {
        return outlines[PackedQueue.piece(queue, choiceOf(candidate))][candidate >> OUTLINE_SHIFT & 3];
    }

    private static int choiceOf(int candidate) {
        return candidate >> CHOICE_SHIFT & 1;
    }

    private static int cornerOf(int candidate) {
        return candidate & 63;
    }
}
