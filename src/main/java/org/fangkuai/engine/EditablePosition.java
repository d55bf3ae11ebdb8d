package org.fangkuai.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RuleSet;

/**
 * A game taken back to the moment before its piece came, to be changed and played on. It keeps the counts, the chain and the
 * bag, and has no goal, no garbage waiting and no key down.
 */
public record EditablePosition(
        RuleSet rules, LiveSettings liveSettings, Board board, PieceQueue pieceQueue, Counters counters) {
    public static EditablePosition of(Snapshot game) {
        RuleSet rules = game.rules();
        PieceQueue pieceQueue = game.piece()
                .map(piece -> game.pieceQueue().returning(asDealt(piece.shape(), rules)))
                .orElse(game.pieceQueue());
        return new EditablePosition(rules, game.liveSettings(), game.board(), pieceQueue, game.counters());
    }

    public EditablePosition with(Board other) {
        return new EditablePosition(rules, liveSettings, other, pieceQueue, counters);
    }

    /** The rules must have the same shapes. */
    public EditablePosition under(RuleSet other) {
        return new EditablePosition(other, liveSettings, board, pieceQueue, counters);
    }

    public EditablePosition with(Handling handling) {
        return new EditablePosition(rules, liveSettings.with(handling), board, pieceQueue, counters);
    }

    /** After these the randomiser begins afresh. */
    public EditablePosition withQueue(List<Piece> pieces) {
        List<Shape> shapes = pieces.stream().map(rules.rotation()::spawnShape).toList();
        return new EditablePosition(rules, liveSettings, board, pieceQueue.withQueue(shapes, rules), counters);
    }

    public EditablePosition withHeld(Optional<Piece> piece) {
        return new EditablePosition(
                rules,
                liveSettings,
                board,
                pieceQueue.withHeld(piece.map(rules.rotation()::spawnShape).orElse(null)),
                counters);
    }

    /** The pieces that have been dealt, from the one that will fall. */
    public List<Piece> queue() {
        return pieceQueue.queue().stream().map(QueuedPiece::piece).toList();
    }

    public Optional<Piece> held() {
        return Optional.ofNullable(pieceQueue.held()).map(QueuedPiece::piece);
    }

    /** The well and the pieces after a placement of the next piece, or else of the one that a hold brings. */
    public EditablePosition after(Placement placement) {
        PieceQueue left = pieceQueue.withoutNext(rules);
        if (pieceQueue.next().piece() != placement.piece()) {
            left = left.holding(pieceQueue.next()).withoutNext(rules);
        }
        Board filled = board.with(placement.cells(), new Block(placement.piece(), left.taken()));
        return new EditablePosition(rules, liveSettings, filled.withoutFullRows(), left.afterLock(), counters);
    }

    /** A game at time 0, in which the piece has just come. If it has no room, that game is over. */
    public Game start() {
        Game game = new Game(new Snapshot(
                rules,
                Goal.ENDLESS,
                liveSettings,
                0,
                0,
                board,
                null,
                0,
                pieceQueue,
                counters,
                GarbageQueue.NONE,
                0,
                Set.of(),
                Motion.of(rules.timing(), 0),
                null));
        game.advanceTo(0);
        return game;
    }

    private static Shape asDealt(Shape shape, RuleSet rules) {
        return rules.randomiser().candidates(rules.rotation()).contains(shape)
                ? shape
                : rules.rotation().spawnShape(shape.piece());
    }
}
