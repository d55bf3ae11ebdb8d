package org.fangkuai.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.RuleSet;

/**
 * A game rewound to just before its current piece spawned, so that it can be edited and played from there. It keeps the
 * counters, the goal and the upcoming pieces. It has no incoming garbage, and no key is down.
 *
 * @param elapsed the time played so far, which a goal may be counting
 */
public record EditablePosition(
        RuleSet rules,
        Goal goal,
        long elapsed,
        LiveSettings liveSettings,
        Board board,
        PieceQueue pieceQueue,
        Counters counters) {

    public static EditablePosition of(Snapshot game) {
        RuleSet rules = game.rules();
        PieceQueue pieces = game.piece()
                .map(piece -> game.pieceQueue().returning(asDealt(piece.shape(), rules)))
                .orElse(game.pieceQueue());
        return new EditablePosition(
                rules, game.goal(), game.elapsed(), game.liveSettings(), game.board(), pieces, game.counters());
    }

    /** Removes the goal, so that no time limit or line count ends free play. */
    public EditablePosition withoutGoal() {
        return new EditablePosition(rules, Goal.ENDLESS, 0, liveSettings, board, pieceQueue, counters);
    }

    public EditablePosition with(Board other) {
        return new EditablePosition(rules, goal, elapsed, liveSettings, other, pieceQueue, counters);
    }

    /** Returns this position under other rules, which must have the same shapes. */
    public EditablePosition under(RuleSet other) {
        return new EditablePosition(other, goal, elapsed, liveSettings, board, pieceQueue, counters);
    }

    public EditablePosition with(Handling handling) {
        return new EditablePosition(rules, goal, elapsed, liveSettings.with(handling), board, pieceQueue, counters);
    }

    public EditablePosition with(Counters other) {
        return new EditablePosition(rules, goal, elapsed, liveSettings, board, pieceQueue, other);
    }

    /** Replaces the queue. After these pieces, the randomiser starts again from its initial state. */
    public EditablePosition withQueue(List<Piece> pieces) {
        return with(pieceQueue.withQueue(
                pieces.stream().map(rules.rotation()::spawnShape).toList(), rules));
    }

    public EditablePosition withHeld(Optional<Piece> piece) {
        return with(pieceQueue.withHeld(piece.map(rules.rotation()::spawnShape).orElse(null)));
    }

    /** The pieces that have been dealt so far, beginning with the one that will fall. */
    public List<Piece> dealt() {
        return pieceQueue.pieces().stream().map(QueuedPiece::piece).toList();
    }

    /** The piece that will fall, and those that will have been dealt by then. Its spawn deals the last preview. */
    public List<Piece> queue() {
        if (pieceQueue.pieces().isEmpty()) {
            return List.of();
        }
        return Stream.concat(Stream.of(pieceQueue.pieces().get(0)), pieceQueue.withoutNext(rules).pieces().stream())
                .map(QueuedPiece::piece)
                .toList();
    }

    public Optional<Piece> held() {
        return Optional.ofNullable(pieceQueue.held()).map(QueuedPiece::piece);
    }

    /** Returns the position after a move. If the move is not of the next piece, hold is used first. */
    public EditablePosition after(Move move) {
        Placement placement = move.placement();
        PieceQueue left = pieceQueue.withoutNext(rules);
        if (pieceQueue.next().piece() != placement.piece()) {
            left = left.holding(pieceQueue.next()).withoutNext(rules);
        }
        Lock lock = Lock.of(rules, board, move, counters.comboState(), left.taken());
        return with(lock.board()).with(left.afterLock()).with(counters.afterLock(lock.clear(), rules));
    }

    /** Starts a game at time 0 with the piece just spawned. If the piece has no room, the game is already over. */
    public Game start() {
        Game game = new Game(beforeSpawn());
        game.advanceTo(0);
        return game;
    }

    private Snapshot beforeSpawn() {
        return new Snapshot(
                rules,
                goal,
                liveSettings,
                -elapsed,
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
                UndoHistory.none(),
                null);
    }

    private EditablePosition with(PieceQueue other) {
        return new EditablePosition(rules, goal, elapsed, liveSettings, board, other, counters);
    }

    private static Shape asDealt(Shape shape, RuleSet rules) {
        return rules.randomiser().dealsAnyOrientation()
                ? shape
                : rules.rotation().spawnShape(shape.piece());
    }
}
