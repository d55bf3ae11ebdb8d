package org.fangkuai.solver;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Piece;
import org.fangkuai.text.BadInputException;

/**
 * A set of queues, such as {@code T,*p4}: a T, and then any four different pieces.
 *
 * @param slots the rule for each place in the queue
 */
public record QueuePattern(List<Slot> slots) {
    public static final long MAX_QUEUES = 50_000_000;

    /**
     * One place in a queue.
     *
     * @param allowed a bit for each piece that may stand here, by its ordinal
     * @param taken how many slots directly before this one belong to the same term, and so hold other pieces
     */
    public record Slot(int allowed, int taken) {
        int options() {
            return Integer.bitCount(allowed) - taken;
        }

        /** The pieces that this term has used, given those of the slot before. */
        int used(int usedBefore) {
            return taken == 0 ? 0 : usedBefore;
        }
    }

    public QueuePattern {
        slots = List.copyOf(slots);
    }

    public static QueuePattern parse(String text) {
        return new PatternParser(text).parse();
    }

    public static QueuePattern of(List<Piece> queue) {
        return new QueuePattern(
                queue.stream().map(piece -> new Slot(1 << piece.ordinal(), 0)).toList());
    }

    /** Cuts the queues to the pieces that can matter: those needed, and one more with hold. Too few pieces or too many queues are refused. */
    public QueuePattern cutFor(int piecesNeeded, boolean hold) {
        if (slots.size() < piecesNeeded) {
            throw new BadInputException("error.solve.tooFewPieces", piecesNeeded, slots.size());
        }
        QueuePattern cut = new QueuePattern(slots.subList(0, Math.min(slots.size(), piecesNeeded + (hold ? 1 : 0))));
        if (cut.size() > MAX_QUEUES) {
            throw new BadInputException("error.solve.tooManyQueues", cut.size(), MAX_QUEUES);
        }
        return cut;
    }

    /** The number of queues. */
    public long size() {
        return slots.stream().mapToLong(Slot::options).reduce(1, Math::multiplyExact);
    }

    public List<Piece> queue(long index) {
        long queue = packed(index);
        return IntStream.range(0, slots.size())
                .mapToObj(place -> Piece.ALL.get(PackedQueue.piece(queue, place)))
                .toList();
    }

    /** The queue with an index from 0 to {@link #size}. */
    long packed(long index) {
        long queue = 0;
        long rest = index;
        int used = 0;
        for (Slot slot : slots) {
            used = slot.used(used);
            int options = slot.allowed & ~used;
            for (long skip = rest % slot.options(); skip > 0; skip--) {
                options &= options - 1;
            }
            rest /= slot.options();
            used |= Integer.lowestOneBit(options);
            queue = PackedQueue.append(queue, Integer.numberOfTrailingZeros(options));
        }
        return queue;
    }
}
