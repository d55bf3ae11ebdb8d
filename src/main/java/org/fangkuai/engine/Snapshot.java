package org.fangkuai.engine;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.SeededRandom;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a game at one moment. A game restored from it goes on exactly as the original does.
 *
 * @param startsAt when the countdown ends
 * @param spawnAt when the next piece comes, if none is falling
 * @param pressed the buttons that are down
 * @param outcome null until the game is over
 */
public record Snapshot(
        RuleSet rules,
        Goal goal,
        LiveSettings liveSettings,
        long startsAt,
        long time,
        Board board,
        @Nullable ActivePiece falling,
        long spawnAt,
        PieceQueue pieceQueue,
        Counters counters,
        GarbageQueue incoming,
        long garbageRandom,
        Set<Button> pressed,
        Motion motion,
        UndoHistory<Checkpoint> history,
        @Nullable Outcome outcome) {
    public Snapshot {
        pressed = Set.copyOf(pressed);
    }

    /** A game before anything has happened. */
    static Snapshot initial(GameConfig config, StartingPosition position) {
        RuleSet rules = config.rules();
        return new Snapshot(
                rules,
                config.goal(),
                new LiveSettings(config.difficulty(), config.difficulty(), config.handling()),
                config.countdown(),
                0,
                position.board(),
                null,
                config.countdown(),
                PieceQueue.of(rules, position, config.seed()),
                new Counters(position.score(), position.lines(), 0, 0, ComboState.NONE),
                GarbageQueue.NONE,
                SeededRandom.of(config.seed(), SeededRandom.Stream.GARBAGE).state(),
                Set.of(),
                Motion.of(rules.timing(), config.countdown()),
                UndoHistory.of(config.undoLimit()),
                null);
    }

    /**
     * Returns the game as its player knows it: without the random generators' state, the pieces beyond the previews, or
     * the hole columns of incoming garbage.
     */
    public Snapshot visibleToPlayer() {
        return new Snapshot(
                rules,
                goal,
                liveSettings,
                startsAt,
                time,
                board,
                falling,
                spawnAt,
                pieceQueue.visibleToPlayer(rules),
                counters,
                incoming.visibleToPlayer(),
                0,
                pressed,
                motion,
                UndoHistory.none(),
                outcome);
    }

    /** Returns this game with more pieces at the end of its queue. */
    public Snapshot plus(List<Piece> pieces) {
        PieceQueue longer = pieceQueue.plus(
                pieces.stream().map(rules.rotation()::spawnShape).toList(), rules);
        return new Snapshot(
                rules,
                goal,
                liveSettings,
                startsAt,
                time,
                board,
                falling,
                spawnAt,
                longer,
                counters,
                incoming,
                garbageRandom,
                pressed,
                motion,
                history,
                outcome);
    }

    public boolean isOver() {
        return outcome != null;
    }

    public int level() {
        return counters.level(rules);
    }

    /** The time played, without the countdown. */
    public long elapsed() {
        return Math.max(0, time - startsAt);
    }

    /** Returns the microseconds per row under gravity alone, without soft drop. */
    public long dropInterval() {
        return rules.gravity().interval(level(), liveSettings.difficulty());
    }

    /**
     * Returns what is left of a goal that counts down, in lines or microseconds, capped at {@link Integer#MAX_VALUE}.
     */
    public int remaining() {
        return (int) Math.min(Integer.MAX_VALUE, goal.remaining(this));
    }

    public Optional<Placement> piece() {
        return Optional.ofNullable(falling).map(ActivePiece::placement);
    }

    /** Where the falling piece would land. */
    public Optional<Placement> ghost() {
        return piece().map(piece -> rules.bounds().landing(board, piece));
    }

    /** The next pieces, as far as the player may see them. */
    public List<QueuedPiece> previews() {
        return pieceQueue.previews(rules);
    }

    /** What the player knows of the board and the pieces. The falling piece, if any, is the first of the queue. */
    public Position position() {
        Stream<Shape> current = piece().stream().map(piece -> rules.rotation().spawnShape(piece.piece()));
        QueuedPiece held = pieceQueue.held();
        return new Position(
                rules,
                board,
                Stream.concat(current, previews().stream().map(QueuedPiece::shape))
                        .toList(),
                held == null ? null : held.shape(),
                counters.comboState(),
                pieceQueue.knownRandomiser(rules));
    }
}
