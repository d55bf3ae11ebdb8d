package org.fangkuai.replay;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.ActivePiece;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.GarbageQueue;
import org.fangkuai.engine.Goal;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.engine.UndoHistory;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.LastMove;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Statistics;
import org.jspecify.annotations.Nullable;

/** Plays the steps of one {@link BoardLog}, and turns them into the snapshots and events that the engine gives. */
final class BoardLogPlayer {
    /** A program that counts in frames may stop its clock only in the frame after the winning lock. */
    private static final long ONE_FRAME = Time.millis(17);

    private final BoardLog log;

    /** The game before its first step, which supplies the parts of a snapshot that no step changes. */
    private final Snapshot start;

    private int next;
    private long time;
    private Board board;
    private @Nullable Placement falling;
    private DealtPieces pieces;
    private Counters counters;
    private int incoming;
    private Goal goal;
    private @Nullable Outcome outcome;

    /** A goal that only reports a number from the log. */
    private record FixedLinesLeft(int lines) implements Goal {
        @Override
        public long remaining(Snapshot game) {
            return lines;
        }
    }

    BoardLogPlayer(BoardLog log) {
        this.log = log;
        start = log.gameStart().newGame().snapshot();
        board = log.gameStart().position().board();
        pieces = DealtPieces.of(log.pieces());
        counters = start.counters();
        goal = start.goal();
    }

    /** Creates a player that goes on from where another one is now. */
    BoardLogPlayer(BoardLogPlayer other) {
        log = other.log;
        start = other.start;
        next = other.next;
        time = other.time;
        board = other.board;
        falling = other.falling;
        pieces = other.pieces;
        counters = other.counters;
        incoming = other.incoming;
        goal = other.goal;
        outcome = other.outcome;
    }

    Snapshot snapshot() {
        boolean isFalling = falling != null && outcome == null;
        return new Snapshot(
                start.rules(),
                goal,
                start.liveSettings(),
                start.startsAt(),
                time,
                board,
                isFalling ? activePiece() : null,
                isFalling ? Time.NEVER : time,
                pieces.queue(start.rules(), log.gameStart().seed()),
                counters,
                GarbageQueue.of(incoming),
                start.garbageRandom(),
                Set.of(),
                start.motion(),
                UndoHistory.none(),
                outcome);
    }

    List<Event> advanceTo(long moment) {
        List<Event> events = new ArrayList<>();
        while (next < log.steps().size() && log.steps().get(next).time() <= moment) {
            playNextStep().ifPresent(events::add);
        }
        time = Math.max(time, Math.min(moment, log.length()));
        return events;
    }

    /** Plays to the end, and captures the moment when the player first saw each move's position. */
    List<PlayedMove> movesToTheEnd() {
        List<PlayedMove> moves = new ArrayList<>();
        Statistics statistics = Statistics.NONE;
        Snapshot seen = snapshot();
        boolean looksAgain = true;
        while (next < log.steps().size()) {
            Step step = log.steps().get(next);
            if (looksAgain && falling != null && comesAfterTheLook(step)) {
                seen = snapshot();
                looksAgain = false;
            }
            Optional<Event> event = playNextStep();
            statistics = statistics.after(event.stream().toList());
            if (event.orElse(null) instanceof Event.Locked lock) {
                moves.add(new PlayedMove(
                        moves.size() + 1, new MoveStart(seen), lock, statistics.finesse(), hasJustWon()));
            }
            looksAgain |= changesWhatIsSeen(step, seen);
        }
        return List.copyOf(moves);
    }

    /** Garbage that rises in the instant of a spawn is already there when the player first sees the piece. */
    private boolean comesAfterTheLook(Step step) {
        return step.time() > time
                || step instanceof Step.Held
                || step instanceof Step.HardDropped
                || step instanceof Step.Locked;
    }

    private static boolean changesWhatIsSeen(Step step, Snapshot seen) {
        return step instanceof Step.Locked
                || step instanceof Step.Rose
                || step instanceof Step.CellsLost
                || (step instanceof Step.Held && seen.position().alternative().isEmpty());
    }

    /** Whether the game is won at once, with no other lock to come. */
    private boolean hasJustWon() {
        return log.length() - time <= ONE_FRAME
                && log.steps().get(log.steps().size() - 1) instanceof Step.Ended end
                && end.outcome() == Outcome.FINISHED
                && log.steps().subList(next, log.steps().size()).stream().noneMatch(Step.Locked.class::isInstance);
    }

    private Optional<Event> playNextStep() {
        Step step = log.steps().get(next++);
        time = step.time();
        return changePiece(step).or(() -> changeStack(step));
    }

    private Optional<Event> changePiece(Step step) {
        if (step instanceof Step.Pressed press) {
            return Optional.of(new Event.Pressed(press.button()));
        } else if (step instanceof Step.Spawned spawn) {
            pieces = pieces.afterSpawn(start.rules());
            falling = spawn.piece();
            return Optional.of(new Event.Spawned(spawn.piece()));
        } else if (step instanceof Step.Moved move) {
            return move(move.to());
        } else if (step instanceof Step.HardDropped drop) {
            Placement from = requireNonNull(falling);
            falling = drop.to();
            return Optional.of(new Event.HardDropped(from, drop.to()));
        } else if (step instanceof Step.Held) {
            pieces = pieces.afterHold();
            falling = null;
            return Optional.of(new Event.Held());
        }
        return Optional.empty();
    }

    private Optional<Event> changeStack(Step step) {
        if (step instanceof Step.Locked lock) {
            return Optional.of(lock(lock));
        } else if (step instanceof Step.Rose rise) {
            board = board.raisedBy(rise.row());
            return Optional.of(new Event.GarbageRose());
        } else if (step instanceof Step.Ended end) {
            outcome = end.outcome();
            counters = new Counters(
                    end.score(), counters.lines(), counters.pieces(), counters.attack(), counters.comboState());
            return Optional.of(new Event.Ended(end.outcome()));
        } else if (step instanceof Step.CellsLost loss) {
            board = board.without(loss.cells());
        } else if (step instanceof Step.Incoming garbage) {
            incoming = garbage.rows();
        } else if (step instanceof Step.LinesLeft left) {
            goal = new FixedLinesLeft(left.lines());
        }
        return Optional.empty();
    }

    private Optional<Event> move(Placement to) {
        Placement from = requireNonNull(falling);
        falling = to;
        if (from.shape().orientation() != to.shape().orientation()) {
            return Optional.of(new Event.Rotated());
        }
        return from.x() == to.x() ? Optional.empty() : Optional.of(new Event.Shifted());
    }

    private Event lock(Step.Locked step) {
        Move move = new Move(requireNonNull(falling), step.spin(), false);
        int serial = requireNonNull(pieces.current()).serial();
        Lock lock = Lock.of(start.rules(), board, move, counters.comboState(), serial);
        board = lock.board();
        counters = new Counters(
                step.score(),
                counters.lines() + lock.clear().lines(),
                counters.pieces() + 1,
                counters.attack() + step.attack(),
                counters.comboState().after(lock.clear()));
        pieces = pieces.afterLock();
        falling = null;
        return new Event.Locked(time, lock, step.sent(), time);
    }

    private ActivePiece activePiece() {
        Placement piece = requireNonNull(falling);
        boolean rests = !start.rules().bounds().fits(board, piece.moved(0, -1));
        ActivePiece.Depth depth = new ActivePiece.Depth(piece.bottom(), rests, 0, 0);
        return new ActivePiece(piece, LastMove.NO_ROTATION, rests, time, time, time, depth);
    }
}
