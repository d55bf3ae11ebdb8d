package org.fangkuai.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.fangkuai.board.Piece;

/** Tracks which collections of pieces some queue of a pattern can supply, in any order, as they grow one piece at a time. */
final class PieceBudget {
    static final int EMPTY = 0;
    static final int EXCEEDED = -1;

    private static final int KINDS = Piece.ALL.size();
    private static final int COUNT_BITS = 5;

    private final int[] transitions;

    PieceBudget(QueuePattern pattern) {
        List<Long> collections = new ArrayList<>(subsetsOfQueues(pattern));
        Collections.sort(collections);
        transitions = new int[collections.size() * KINDS];
        for (int index = 0; index < transitions.length; index++) {
            transitions[index] = Math.max(
                    EXCEEDED,
                    Collections.binarySearch(collections, plus(collections.get(index / KINDS), index % KINDS)));
        }
    }

    /** The state with one more piece, or {@link #EXCEEDED}. */
    int after(int state, int piece) {
        return transitions[state * KINDS + piece];
    }

    /** A collection is a count for each piece, packed into a {@code long}. Each term adds any few different pieces of its set. */
    private static Set<Long> subsetsOfQueues(QueuePattern pattern) {
        Set<Long> collections = Set.of(0L);
        List<QueuePattern.Slot> slots = pattern.slots();
        for (int index = 0; index < slots.size(); index++) {
            if (index + 1 == slots.size() || slots.get(index + 1).taken() == 0) {
                collections = withTerm(collections, slots.get(index));
            }
        }
        return collections;
    }

    private static Set<Long> withTerm(Set<Long> before, QueuePattern.Slot lastSlot) {
        Set<Long> after = new HashSet<>(before);
        for (int subset = lastSlot.allowed(); subset != 0; subset = subset - 1 & lastSlot.allowed()) {
            if (Integer.bitCount(subset) <= lastSlot.taken() + 1) {
                long added = 0;
                for (int left = subset; left != 0; left &= left - 1) {
                    added = plus(added, Integer.numberOfTrailingZeros(left));
                }
                for (long collection : before) {
                    after.add(collection + added);
                }
            }
        }
        return after;
    }

    private static long plus(long collection, int piece) {
        return collection + (1L << (COUNT_BITS * piece));
    }
}
