package org.fangkuai.solver;

import java.util.List;
import org.fangkuai.board.Piece;

/**
 * Up to 21 pieces in a {@code long}, three bits each, with the first piece lowest. A held piece counts as the first, because
 * with hold either of the first two pieces can be placed.
 */
final class PackedQueue {
    static final int BITS = 3;
    private static final long LOW_BITS = 0x1249249249249249L;

    private PackedQueue() {}

    static long of(List<Piece> pieces) {
        long queue = 0;
        for (int index = pieces.size() - 1; index >= 0; index--) {
            queue = queue << BITS | (pieces.get(index).ordinal() + 1);
        }
        return queue;
    }

    static long append(long queue, int piece) {
        return queue | (piece + 1L) << (BITS * length(queue));
    }

    static int length(long queue) {
        return (Long.SIZE + BITS - 1 - Long.numberOfLeadingZeros(queue)) / BITS;
    }

    /** The ordinal of the piece at an index, or -1 beyond the end. */
    static int piece(long queue, int index) {
        return (int) (queue >>> (BITS * index) & 7) - 1;
    }

    /** The queue without its piece at index 0 or 1. */
    static long without(long queue, int index) {
        return index == 0 ? queue >>> BITS : queue >>> (2 * BITS) << BITS | (queue & 7);
    }

    static long first(long queue, int count) {
        return queue & (1L << (BITS * count)) - 1;
    }

    /** How many different pieces can be placed next. */
    static int choices(long queue, boolean hold) {
        return hold && piece(queue, 1) >= 0 && piece(queue, 1) != piece(queue, 0) ? 2 : 1;
    }

    static PieceCounts counts(long queue) {
        return new PieceCounts(
                count(queue, Piece.I), count(queue, Piece.T), count(queue, Piece.J) + count(queue, Piece.L));
    }

    private static int count(long queue, Piece piece) {
        long different = queue ^ LOW_BITS * (piece.ordinal() + 1);
        return Long.bitCount(~(different | different >>> 1 | different >>> 2) & LOW_BITS);
    }
}
