package org.fangkuai.engine;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.Time;
import org.jspecify.annotations.Nullable;

/**
 * Spawns, moves, holds and locks the falling piece above a {@link LockedStack}. A {@link Motion} decides when each of
 * these happens.
 */
final class PieceController {

    private final RuleSet rules;
    private final long startsAt;
    private final LockedStack stack;
    private final Consumer<Event> events;
    private final Set<Button> pressed = EnumSet.noneOf(Button.class);
    private LiveSettings liveSettings;
    private long now;
    private @Nullable ActivePiece falling;
    private long spawnAt;
    private PieceQueue pieceQueue;
    private boolean blocked;

    PieceController(Snapshot from, LockedStack stack, Consumer<Event> events) {
        this.stack = stack;
        this.events = events;
        rules = from.rules();
        startsAt = from.startsAt();
        pressed.addAll(from.pressed());
        liveSettings = from.liveSettings();
        now = from.time();
        falling = from.falling();
        spawnAt = from.spawnAt();
        pieceQueue = from.pieceQueue();
    }

    Snapshot snapshot(Goal goal, Motion motion, UndoHistory<Checkpoint> history, @Nullable Outcome outcome) {
        return new Snapshot(
                rules,
                goal,
                liveSettings,
                startsAt,
                now,
                stack.board(),
                outcome == null ? falling : null,
                spawnAt,
                pieceQueue,
                stack.counters(),
                stack.incoming(),
                stack.garbageRandom().state(),
                pressed,
                motion,
                history,
                outcome);
    }

    Checkpoint checkpoint(Goal goal) {
        return new Checkpoint(
                stack.board(),
                pieceQueue,
                stack.counters(),
                stack.garbageRandom().state(),
                goal);
    }

    /** Goes back to a checkpoint, whose piece is due to spawn at once. */
    void restore(Checkpoint checkpoint) {
        stack.restore(checkpoint);
        pieceQueue = checkpoint.pieceQueue();
        falling = null;
        spawnAt = now;
    }

    RuleSet rules() {
        return rules;
    }

    long now() {
        return now;
    }

    /** Advances the clock. An earlier time is ignored. */
    void waitUntil(long time) {
        now = Math.max(now, time);
    }

    Handling handling() {
        return liveSettings.handling();
    }

    void changeSettings(UnaryOperator<LiveSettings> change) {
        liveSettings = change.apply(liveSettings);
    }

    Set<Button> pressed() {
        return pressed;
    }

    @Nullable
    ActivePiece falling() {
        return falling;
    }

    long spawnAt() {
        return spawnAt;
    }

    long gravity() {
        return rules.gravity().interval(stack.counters().level(rules), liveSettings.difficulty());
    }

    boolean isToppedOut() {
        return blocked || stack.overflows();
    }

    void forgiveTopOut() {
        blocked = false;
        stack.empty();
    }

    boolean isOutOfPieces() {
        return pieceQueue.isEmpty();
    }

    /** Spawns the next piece, and returns whether there was room for it. */
    boolean spawn() {
        Spawn spawn = rules.spawn();
        Placement placement = pieceQueue.next().at(spawn.x(), spawn.y());
        blocked = spawn.needsRoom() && !stack.fits(placement);
        if (!blocked) {
            enter(spawn.stepsDown() && !rests(placement) ? placement.moved(0, -1) : placement);
        }
        return !blocked;
    }

    /** Takes the next piece and puts it at a given place. */
    void enter(Placement placement) {
        pieceQueue = pieceQueue.withoutNext(rules);
        falling = ActivePiece.spawned(placement, rests(placement), now);
        spawnAt = Time.NEVER;
        events.accept(new Event.Spawned(placement));
    }

    boolean canShift(int columns) {
        return falling != null && stack.fits(falling.placement().moved(columns, 0));
    }

    boolean shift(int columns) {
        if (falling == null || !canShift(columns)) {
            return false;
        }
        Placement to = falling.placement().moved(columns, 0);
        falling = falling.shiftedOrRotated(to, LastMove.NO_ROTATION, rests(to), now);
        events.accept(new Event.Shifted());
        return true;
    }

    boolean rotate(int quarterTurns) {
        if (falling == null) {
            return false;
        }
        Placement from = falling.placement();
        boolean mayLift = falling.depth().lifts() < rules.rotation().kicks().maxLifts();
        List<Placement> attempts =
                rules.rotation().attempts(from, quarterTurns, handling().kicks());
        for (int index = 0; index < attempts.size(); index++) {
            Placement to = attempts.get(index);
            if (stack.fits(to) && (mayLift || to.y() <= from.y())) {
                falling = falling.shiftedOrRotated(
                        to, rules.rotation().kicks().lastMove(quarterTurns, index), rests(to), now);
                events.accept(new Event.Rotated());
                return true;
            }
        }
        return false;
    }

    boolean stepDown() {
        if (falling == null || falling.resting()) {
            return false;
        }
        Placement to = falling.placement().moved(0, -1);
        falling = falling.lowered(to, rests(to), now);
        return true;
    }

    /** Drops the piece until it rests, and returns how many rows it fell. */
    int fallAllTheWay() {
        int rows = 0;
        while (stepDown()) {
            rows++;
        }
        return rows;
    }

    void awardSoftDrop(int rows) {
        stack.award((long) rows * rules.scoring().softDropPoints());
    }

    void hardDrop() {
        if (falling != null) {
            Placement from = falling.placement();
            int rows = fallAllTheWay();
            stack.award((long) rows * rules.scoring().hardDropPoints());
            events.accept(new Event.HardDropped(from, from.moved(0, -rows)));
            lock();
        }
    }

    boolean hold() {
        if (falling == null || !pieceQueue.canHold()) {
            return false;
        }
        pieceQueue = pieceQueue.holding(
                rules.rotation().spawnShape(falling.placement().piece()));
        falling = null;
        spawnAt = now;
        events.accept(new Event.Held());
        return true;
    }

    /**
     * Locks the falling piece. A piece that overlaps the stack is not added to it, and tops the player out. So does a
     * lock entirely above the visible rows.
     */
    void lock() {
        ActivePiece piece = requireNonNull(falling);
        boolean overlaps = !stack.fits(piece.placement());
        blocked = overlaps || piece.placement().bottom() >= rules.bounds().visibleRows();
        falling = null;
        pieceQueue = pieceQueue.afterLock();
        spawnAt = overlaps ? now : stack.lock(piece, pieceQueue.taken(), now, now - startsAt);
    }

    /** Inserts a garbage row at the bottom. If the stack then overlaps the falling piece, the piece is pushed up. */
    void raise(Row row) {
        stack.raise(row);
        if (falling != null) {
            Placement to = falling.placement().moved(0, stack.fits(falling.placement()) ? 0 : 1);
            blocked |= !stack.fits(to);
            falling = falling.overGarbage(to, rests(to), now);
        }
    }

    void setBoard(Board board) {
        stack.setBoard(board);
        if (falling != null) {
            blocked |= !stack.fits(falling.placement());
            falling = falling.overNewStack(rests(falling.placement()), now);
        }
    }

    private boolean rests(Placement placement) {
        return !stack.fits(placement.moved(0, -1));
    }
}
