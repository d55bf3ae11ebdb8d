package org.fangkuai.position;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Randomiser;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.jspecify.annotations.Nullable;

/**
 * A board and the known pieces, without time or gravity. The bot, the coach and the exchange formats work on positions.
 *
 * @param queue the piece to be placed, followed by the previews
 * @param randomiser what can follow the queue, such as the rest of the bag
 */
public record Position(
        RuleSet rules,
        Board board,
        List<Shape> queue,
        @Nullable Shape held,
        ComboState comboState,
        Randomiser randomiser) {

    public Position {
        queue = List.copyOf(queue);
    }

    /** A position with an empty hold and no combo. */
    public static Position of(RuleSet rules, Board board, List<Piece> queue) {
        List<Shape> shapes = queue.stream().map(rules.rotation()::spawnShape).toList();
        return new Position(rules, board, shapes, null, ComboState.NONE, rules.randomiser());
    }

    /** Returns the piece that a hold would bring in, if the rules have hold and that piece is known. */
    public Optional<Shape> alternative() {
        return rules.hasHold()
                ? Stream.concat(Stream.ofNullable(held), queue.stream().skip(1)).findFirst()
                : Optional.empty();
    }

    /** The held piece, if there is one, and then the queue. */
    public List<Piece> known() {
        return Stream.concat(Stream.ofNullable(held), queue.stream())
                .map(Shape::piece)
                .toList();
    }

    /** The shapes that can follow the queue. */
    public List<Shape> upcoming() {
        return randomiser.candidates(rules.rotation());
    }

    /** Returns the spawn shape of a move's piece, or empty if that piece is not available in this position. */
    public Optional<Shape> shapeOf(Move move) {
        return (move.hold() ? alternative() : queue.stream().findFirst())
                .filter(shape -> shape.piece() == move.placement().piece());
    }

    /** Returns the move to a placement. The move uses hold if its piece is not the first in the queue. */
    public Move moveTo(Placement placement, Spin spin) {
        return new Move(placement, spin, queue.isEmpty() || queue.get(0).piece() != placement.piece());
    }

    /**
     * Whether the move's piece is available and fits. This does not check that the piece can get there; the move
     * generator does.
     */
    public boolean allows(Move move) {
        return shapeOf(move).isPresent() && rules.bounds().fits(board, move.placement());
    }

    /** Returns the lock that a move would produce. */
    public Lock lock(Move move) {
        return Lock.of(rules, board, move, comboState, 0);
    }

    /**
     * The position after a move: the piece is locked, full rows are cleared, and the queue and the hold move on.
     *
     * @throws IllegalArgumentException if this position does not {@linkplain #allows allow} the move
     */
    public Position play(Move move) {
        if (!allows(move)) {
            throw new IllegalArgumentException(move + " cannot be played");
        }
        Lock lock = lock(move);
        boolean swaps = move.hold() && !queue.isEmpty();
        int taken = Math.min(queue.size(), move.hold() && held == null ? 2 : 1);
        return new Position(
                rules,
                lock.board(),
                queue.subList(taken, queue.size()),
                swaps ? rules.rotation().spawnShape(queue.get(0).piece()) : move.hold() ? null : held,
                comboState.after(lock.clear()),
                randomiser);
    }

    /** This position with one more piece known at the end of its queue. */
    public Position plus(Shape shape) {
        return new Position(
                rules, board, Stream.concat(queue.stream(), Stream.of(shape)).toList(), held, comboState, randomiser);
    }
}
