package org.fangkuai.exchange;

import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.bot.Mobility;
import org.fangkuai.bot.Move;
import org.fangkuai.bot.Outlook;
import org.fangkuai.rules.Chain;
import org.fangkuai.rules.Modern;
import org.fangkuai.rules.Rotation;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A game as both sides of the Tetris Bot Protocol keep it.
 *
 * @param queue begins with the falling piece
 * @param bag the pieces that can follow the queue
 */
public record TbpPosition(
        Well well, List<Piece> queue, @Nullable Piece hold, Chain chain, Set<Piece> bag) {
    public static final RuleSet RULES = Modern.atLevelOne();

    static final int LONGEST_QUEUE = 1000;

    public TbpPosition {
        queue = List.copyOf(queue);
        bag = Collections.unmodifiableSet(EnumSet.copyOf(bag.isEmpty() ? Piece.ALL : bag));
    }

    public static TbpPosition of(Outlook outlook) {
        return new TbpPosition(
                outlook.well(),
                outlook.queue().stream().map(Shape::piece).toList(),
                outlook.held() == null ? null : outlook.held().piece(),
                outlook.chain(),
                outlook.upcoming().stream().map(Shape::piece).collect(Collectors.toSet()));
    }

    /** Empty while no piece is known. */
    public Optional<Outlook> outlook() {
        Rotation rotation = RULES.rotation();
        return Optional.of(queue)
                .filter(pieces -> !pieces.isEmpty())
                .map(pieces -> new Outlook(
                        well,
                        pieces.stream().map(rotation::spawnShape).toList(),
                        hold == null ? null : rotation.spawnShape(hold),
                        true,
                        bag.stream().map(rotation::spawnShape).toList(),
                        chain,
                        0,
                        0,
                        new Mobility.Free()));
    }

    public TbpPosition plus(Piece piece) {
        if (queue.size() >= LONGEST_QUEUE) {
            throw new BadInputException("error.queueTooLong", LONGEST_QUEUE);
        }
        Set<Piece> left = new HashSet<>(bag);
        left.remove(piece);
        return new TbpPosition(
                well, Stream.concat(queue.stream(), Stream.of(piece)).toList(), hold, chain, left);
    }

    /** A move of another piece than the falling one implies a hold. */
    public TbpPosition after(Move move) {
        Placement placement = move.placement();
        boolean holds = queue.isEmpty() || queue.get(0) != placement.piece();
        int taken = holds && hold == null ? 2 : 1;
        if (queue.size() < taken
                || (holds && (hold == null ? queue.get(1) : hold) != placement.piece())
                || !RULES.bounds().fits(well, placement)) {
            throw new BadInputException("error.tbp.impossible");
        }
        Well filled = well.with(placement.cells(), new Block(placement.piece(), 0));
        Chain extended = chain.after(chain.extend(filled.fullRows(), move.spin(), false));
        return new TbpPosition(
                filled.withoutFullRows(),
                queue.subList(taken, queue.size()),
                holds ? queue.get(0) : hold,
                extended,
                bag);
    }

    /** The pieces whose arrival makes this position into another, if nothing else has changed. */
    public Optional<List<Piece>> piecesUntil(TbpPosition other) {
        boolean continues = WellText.format(well).equals(WellText.format(other.well))
                && hold == other.hold
                && chain.equals(other.chain)
                && Collections.indexOfSubList(other.queue, queue) == 0;
        return continues ? Optional.of(other.queue.subList(queue.size(), other.queue.size())) : Optional.empty();
    }
}
