package org.fangkuai.exchange.tbp;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.bot.eval.VisibleState;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.RotationSystem;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.sets.Modern;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A game as both sides of the Tetris Bot Protocol keep it.
 *
 * @param queue begins with the falling piece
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

    public static TbpPosition of(VisibleState visible) {
        return new TbpPosition(
                visible.board(),
                visible.queue().stream().map(Shape::piece).toList(),
                visible.held() == null ? null : visible.held().piece(),
                visible.comboState(),
                visible.upcoming().stream().map(Shape::piece).collect(Collectors.toSet()));
    }

    /** Empty while no piece is known. */
    public Optional<VisibleState> visible() {
        RotationSystem rotation = RULES.rotation();
        return Optional.of(queue)
                .filter(pieces -> !pieces.isEmpty())
                .map(pieces -> new VisibleState(
                        board,
                        pieces.stream().map(rotation::spawnShape).toList(),
                        hold == null ? null : rotation.spawnShape(hold),
                        true,
                        bag.stream().map(rotation::spawnShape).toList(),
                        comboState,
                        0,
                        0,
                        new MovementLimit.Free()));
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

    /** A move of another piece than the falling one implies a hold. */
    public TbpPosition after(Move move) {
        Placement placement = move.placement();
        boolean holds = queue.isEmpty() || queue.get(0) != placement.piece();
        int taken = holds && hold == null ? 2 : 1;
        if (queue.size() < taken
                || (holds && (hold == null ? queue.get(1) : hold) != placement.piece())
                || !RULES.bounds().fits(board, placement)) {
            throw new BadInputException("error.tbp.impossible");
        }
        Board filled = board.with(placement.cells(), new Block(placement.piece(), 0));
        ComboState extended = comboState.after(comboState.extend(filled.fullRows(), move.spin(), false));
        return new TbpPosition(
                filled.withoutFullRows(),
                queue.subList(taken, queue.size()),
                holds ? queue.get(0) : hold,
                extended,
                bag);
    }

    /** The pieces whose arrival makes this position into another, if nothing else has changed. */
    public Optional<List<Piece>> piecesUntil(TbpPosition other) {
        boolean continues = BoardText.format(board).equals(BoardText.format(other.board))
                && hold == other.hold
                && comboState.equals(other.comboState)
                && Collections.indexOfSubList(other.queue, queue) == 0;
        return continues ? Optional.of(other.queue.subList(queue.size(), other.queue.size())) : Optional.empty();
    }
}
