package org.fangkuai.exchange.tbp;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SevenBag;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A game as both sides of the Tetris Bot Protocol keep it.
 *
 * @param queue the known pieces, beginning with the falling one
 * @param bag the pieces that can follow the queue
 */
public record TbpPosition(
        Board board, List<Piece> queue, @Nullable Piece hold, ComboState comboState, Set<Piece> bag) {
    public static final RuleSet RULES = Modern.atLevelOne();

    static final int LONGEST_QUEUE = 1000;

    public TbpPosition {
        queue = List.copyOf(queue);
        bag = Collections.unmodifiableSet(EnumSet.copyOf(bag.isEmpty() ? Piece.ALL : bag));
    }

    public static TbpPosition of(Position position) {
        Shape held = position.held();
        return new TbpPosition(
                position.board(),
                position.queue().stream().map(Shape::piece).toList(),
                held == null ? null : held.piece(),
                position.comboState(),
                position.upcoming().stream().map(Shape::piece).collect(Collectors.toSet()));
    }

    public Position position() {
        RotationSystem rotation = RULES.rotation();
        return new Position(
                RULES,
                board,
                queue.stream().map(rotation::spawnShape).toList(),
                hold == null ? null : rotation.spawnShape(hold),
                comboState,
                new SevenBag(List.copyOf(bag)));
    }

    /** Returns the state for the bot to search, or empty if no piece is known. A held piece can be played even if the queue is empty. */
    public Optional<VisibleState> visible() {
        if (queue.isEmpty()) {
            return Optional.ofNullable(hold)
                    .flatMap(held -> new TbpPosition(board, List.of(held), null, comboState, bag).visible());
        }
        return Optional.of(VisibleState.of(position()));
    }

    public TbpPosition plus(Piece piece) {
        if (queue.size() >= LONGEST_QUEUE) {
            throw new BadInputException("error.queueTooLong", LONGEST_QUEUE);
        }
        Set<Piece> left = new HashSet<>(bag);
        left.remove(piece);
        return new TbpPosition(
                board, Stream.concat(queue.stream(), Stream.of(piece)).toList(), hold, comboState, left);
    }

    /**
     * Returns the position after a move. The protocol does not say whether a move uses hold, so hold is inferred when
     * the move's piece is not the falling one.
     */
    public TbpPosition after(Move move) {
        Position position = position();
        Move implied = position.moveTo(move.placement(), move.spin());
        if (!position.allows(implied)) {
            throw new BadInputException("error.tbp.impossible");
        }
        return of(position.play(implied));
    }

    /** Returns the pieces to append to this queue to get the other position, or empty if anything else differs. */
    public Optional<List<Piece>> piecesAddedIn(TbpPosition other) {
        boolean continues = BoardText.format(board).equals(BoardText.format(other.board))
                && hold == other.hold
                && comboState.equals(other.comboState)
                && Collections.indexOfSubList(other.queue, queue) == 0;
        return continues ? Optional.of(other.queue.subList(queue.size(), other.queue.size())) : Optional.empty();
    }
}
