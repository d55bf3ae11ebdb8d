package org.fangkuai.engine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.NoMorePieces;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * The pieces that are not yet part of the stack.
 *
 * @param pieces the pieces that have been dealt, the next one first
 * @param taken the serial of the piece that last entered the board
 * @param holdUsed whether hold was used since the last lock
 */
public record PieceQueue(
        List<QueuedPiece> pieces, int taken, @Nullable QueuedPiece held, boolean holdUsed, Source source) {

    /**
     * Where further pieces come from.
     *
     * @param random the state of a {@link SeededRandom}
     * @param count how many pieces have been dealt
     */
    public record Source(Randomiser randomiser, long random, int count) {}

    public PieceQueue {
        pieces = List.copyOf(pieces);
    }

    static PieceQueue of(RuleSet rules, StartingPosition position, long seed) {
        Randomiser randomiser = rules.randomiser();
        for (Shape shape : position.queue()) {
            randomiser = randomiser.after(shape.piece());
        }
        long random = SeededRandom.of(seed, SeededRandom.Stream.PIECES).state();
        return given(position.queue(), new Source(randomiser, random, 0), rules).withHeld(position.held());
    }

    /** Creates a queue of the given shapes, followed by the pieces that the source deals. */
    static PieceQueue given(List<Shape> shapes, Source source, RuleSet rules) {
        List<QueuedPiece> pieces = IntStream.range(0, shapes.size())
                .mapToObj(index -> new QueuedPiece(shapes.get(index), source.count + index))
                .toList();
        Source rest = new Source(source.randomiser, source.random, source.count + shapes.size());
        return new PieceQueue(pieces, 0, null, false, rest).refilled(rules);
    }

    /** Whether there is nothing left to play, not even in hold. */
    boolean isEmpty() {
        return pieces.isEmpty() && held == null;
    }

    /** Hold works once per piece, and only if there is another piece to play. */
    public boolean canHold() {
        return !holdUsed && !isEmpty();
    }

    /** Returns the next piece to spawn. When the queue has run out, that is the held piece. */
    Shape next() {
        return (pieces.isEmpty() ? requireNonNull(held) : pieces.get(0)).shape();
    }

    PieceQueue withoutNext(RuleSet rules) {
        if (pieces.isEmpty()) {
            return new PieceQueue(pieces, requireNonNull(held).serial(), null, holdUsed, source);
        }
        return new PieceQueue(pieces.subList(1, pieces.size()), pieces.get(0).serial(), held, holdUsed, source)
                .refilled(rules);
    }

    /**
     * Puts the falling piece in hold, in the given shape. The previously held piece, if any, becomes the next piece.
     */
    PieceQueue holding(Shape shape) {
        List<QueuedPiece> swapped =
                Stream.concat(Stream.ofNullable(held), pieces.stream()).toList();
        return new PieceQueue(swapped, taken, new QueuedPiece(shape, taken), true, source);
    }

    /** The pieces that the rules let the player see. */
    List<QueuedPiece> previews(RuleSet rules) {
        return pieces.subList(0, Math.min(pieces.size(), rules.previews()));
    }

    /**
     * Returns the randomiser as far as the player can know it. The player can work out what is left in a bag only if
     * every dealt piece is visible, so otherwise this returns the randomiser's initial state.
     */
    Randomiser knownRandomiser(RuleSet rules) {
        return pieces.size() <= rules.previews() ? source.randomiser : rules.randomiser();
    }

    /** This queue without what the player cannot know. */
    PieceQueue visibleToPlayer(RuleSet rules) {
        Source known = new Source(knownRandomiser(rules), 0, source.count);
        return new PieceQueue(previews(rules), taken, held, holdUsed, known).refilled(rules);
    }

    /** Puts the falling piece back at the front of the queue. */
    PieceQueue returning(Shape shape) {
        List<QueuedPiece> longer = Stream.concat(Stream.of(new QueuedPiece(shape, taken)), pieces.stream())
                .toList();
        return new PieceQueue(longer, taken, held, holdUsed, source);
    }

    /** Replaces the queue. After these shapes, the randomiser starts again from its initial state. */
    PieceQueue withQueue(List<Shape> shapes, RuleSet rules) {
        PieceQueue other = given(shapes, new Source(rules.randomiser(), source.random, source.count), rules);
        return new PieceQueue(other.pieces, taken, held, false, other.source);
    }

    PieceQueue plus(List<Shape> shapes, RuleSet rules) {
        PieceQueue more = given(shapes, source, rules);
        return new PieceQueue(
                Stream.concat(pieces.stream(), more.pieces.stream()).toList(), taken, held, holdUsed, more.source);
    }

    PieceQueue withHeld(@Nullable Shape shape) {
        return new PieceQueue(pieces, taken, shape == null ? null : new QueuedPiece(shape, 0), false, source);
    }

    PieceQueue afterLock() {
        return new PieceQueue(pieces, taken, held, false, source);
    }

    private PieceQueue refilled(RuleSet rules) {
        List<QueuedPiece> dealt = new ArrayList<>(pieces);
        SeededRandom random = new SeededRandom(source.random);
        Randomiser rest = source.randomiser;
        int count = source.count;
        while (dealt.size() < Math.max(1, rules.previews()) && !(rest instanceof NoMorePieces)) {
            Randomiser.Deal deal = rest.deal(rules.rotation(), random);
            dealt.add(new QueuedPiece(deal.shape(), count++));
            rest = deal.rest();
        }
        return new PieceQueue(dealt, taken, held, holdUsed, new Source(rest, random.state(), count));
    }
}
