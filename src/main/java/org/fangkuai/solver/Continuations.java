package org.fangkuai.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.SeededRandom;

/** The ways in which a queue may go on, given what the bag still holds. Each is equally likely. */
final class Continuations {
    private Continuations() {}

    /** Returns all of them in a shuffled order, or a sample if there are more than {@code max}. Without a bag, {@code next} are the pieces that can always come. */
    static List<Long> of(List<Piece> next, boolean fromABag, int length, int max) {
        List<QueuePattern.Slot> slots = new ArrayList<>();
        int allowed = next.stream().mapToInt(piece -> 1 << piece.ordinal()).sum();
        int taken = 0;
        while (slots.size() < length && allowed != 0) {
            if (taken == Integer.bitCount(allowed)) {
                allowed = (1 << Piece.ALL.size()) - 1;
                taken = 0;
            }
            slots.add(new QueuePattern.Slot(allowed, taken));
            taken += fromABag ? 1 : 0;
        }
        QueuePattern pattern = new QueuePattern(slots);
        SeededRandom random = new SeededRandom(0);
        int size = (int) Math.min(Integer.MAX_VALUE, pattern.size());
        List<Integer> indices = size <= max
                ? random.shuffled(IntStream.range(0, size).boxed().toList())
                : IntStream.generate(() -> random.nextInt(size))
                        .distinct()
                        .limit(max)
                        .boxed()
                        .toList();
        return indices.stream().map(pattern::packed).toList();
    }
}
