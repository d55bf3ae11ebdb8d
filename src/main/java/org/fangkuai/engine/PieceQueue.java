package org.fangkuai.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * The pieces that are not yet part of the stack.
 *
 * @param queue those dealt, the next one first
 * @param taken the serial of the piece that last entered the well
 * @param holdUsed whether hold was used since the last lock
 */
public record PieceQueue(
        List<QueuedPiece> queue, int taken, @Nullable QueuedPiece held, boolean holdUsed, Source source) {
    /** Where further pieces come from, and how many have come. */
    public record Source(Randomiser randomiser, long random, int count) {}

    public PieceQueue {
        queue = List.copyOf(queue);
    }

    static PieceQueue of(RuleSet rules, StartingPosition position, long seed) {
        Randomiser randomiser = rules.randomiser();
        List<QueuedPiece> queue = new ArrayList<>();
        for (Shape shape : position.queue()) {
            randomiser = randomiser.after(shape.piece());
            queue.add(new QueuedPiece(shape, queue.size()));
        }
        Source source = new Source(
                randomiser, SeededRandom.of(seed, SeededRandom.Stream.PIECES).state(), queue.size());
        QueuedPiece held = position.held() == null ? null : new QueuedPiece(position.held(), 0);
        return new PieceQueue(queue, 0, held, false, source).refilled(rules);
    }

    Shape next() {
        return queue.get(0).shape();
    }

    PieceQueue withoutNext(RuleSet rules) {
        return new PieceQueue(queue.subList(1, queue.size()), queue.get(0).serial(), held, holdUsed, source)
                .refilled(rules);
    }

    /** Puts the falling piece in hold, in a given shape. The one that was there becomes the next. */
    PieceQueue holding(Shape shape) {
        List<QueuedPiece> swapped =
                Stream.concat(Stream.ofNullable(held), queue.stream()).toList();
        return new PieceQueue(swapped, taken, new QueuedPiece(shape, taken), true, source);
    }

    /** What is left in a bag can be counted from the pieces so far, unless some of those are hidden. */
    PieceQueue asSeen(RuleSet rules) {
        Randomiser known = queue.size() == rules.previews() ? source.randomiser() : rules.randomiser();
        return new PieceQueue(
                        queue.subList(0, rules.previews()), taken, held, holdUsed, new Source(known, 0, source.count()))
                .refilled(rules);
    }

    /** Puts the falling piece back, as the next. */
    PieceQueue returning(Shape shape) {
        List<QueuedPiece> longer = Stream.concat(Stream.of(new QueuedPiece(shape, taken)), queue.stream())
                .toList();
        return new PieceQueue(longer, taken, held, holdUsed, source);
    }

    PieceQueue withQueue(List<Shape> shapes, RuleSet rules) {
        List<QueuedPiece> given = IntStream.range(0, shapes.size())
                .mapToObj(index -> new QueuedPiece(shapes.get(index), source.count() + index))
                .toList();
        Source afresh = new Source(rules.randomiser(), source.random(), source.count() + shapes.size());
        return new PieceQueue(given, taken, held, false, afresh).refilled(rules);
    }

    PieceQueue withHeld(@Nullable Shape shape) {
        return new PieceQueue(queue, taken, shape == null ? null : new QueuedPiece(shape, 0), false, source);
    }

    PieceQueue afterLock() {
        return new PieceQueue(queue, taken, held, false, source);
    }

    private PieceQueue refilled(RuleSet rules) {
        List<QueuedPiece> dealt = new ArrayList<>(queue);
        SeededRandom random = new SeededRandom(source.random());
        Randomiser rest = source.randomiser();
        int count = source.count();
        while (dealt.size() < Math.max(1, rules.previews())) {
            Randomiser.Deal deal = rest.deal(rules.rotation(), random);
            dealt.add(new QueuedPiece(deal.shape(), count++));
            rest = deal.rest();
        }
        return new PieceQueue(dealt, taken, held, holdUsed, new Source(rest, random.state(), count));
    }
}
