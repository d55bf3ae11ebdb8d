package org.fangkuai.session;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.builtin.ScenarioMode;
import org.fangkuai.replay.MoveStart;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Statistics;

/** A practice game in real time. It is not recorded, and every move and every edit can be undone. */
public final class PracticeSession implements Session {
    private final RecentEvents recent = new RecentEvents();
    private final Deque<EditablePosition> undoStack = new ArrayDeque<>();
    private final Deque<EditablePosition> redoStack = new ArrayDeque<>();
    private GameStart gameStart;
    private ModeSpec spec;
    private EditablePosition current;
    private Game game;
    private Snapshot beforeMove;
    private Statistics statistics = Statistics.NONE;
    private GameClock clock = new GameClock(0);
    private Handling handling;
    private boolean gravity;
    private boolean suspended = true;
    private Optional<PlayedMove> lastMove = Optional.empty();

    public PracticeSession(GameStart gameStart) {
        this.gameStart = gameStart;
        spec = gameStart.setup().spec();
        handling = gameStart.setup().handling();
        current = EditablePosition.of(gameStart.newGame().snapshot());
        game = playable().start();
        beforeMove = game.snapshot();
    }

    /** The Modern rules at level 1, with no goal. */
    public static GameSetup freeSetup(Handling handling) {
        return new GameSetup(
                new ScenarioMode(), ScenarioMode.MODERN_AT_LEVEL_ONE, OptionalLong.empty(), Difficulty.EASY, handling);
    }

    /** Opens a position from a game, and clears the undo history. */
    public void open(GameStart start, EditablePosition position) {
        gameStart = start;
        spec = start.setup().spec();
        undoStack.clear();
        redoStack.clear();
        restart(position);
    }

    /** Goes on under another game's rules, which must have the same shapes. The undo history is kept. */
    public void changeRules(GameStart start) {
        gameStart = start;
        spec = start.setup().spec();
        restart(editable());
    }

    public GameStart gameStart() {
        return gameStart;
    }

    public EditablePosition editable() {
        return EditablePosition.of(game.snapshot());
    }

    @Override
    public ViewState view() {
        return ViewState.alone(gameStart, spec, game.snapshot(), statistics, clock.time(), recent.events());
    }

    /** Edits the position. An edit that continues the previous one, as in a mouse drag, is undone together with it. */
    public void edit(UnaryOperator<EditablePosition> change, boolean continuesLastEdit) {
        EditablePosition changed = change.apply(editable());
        if (!continuesLastEdit) {
            pushUndo(editable());
        }
        restart(changed);
    }

    public boolean canUndo() {
        return !undoStack.isEmpty();
    }

    public boolean canRedo() {
        return !redoStack.isEmpty();
    }

    public void undo() {
        restoreFrom(undoStack, redoStack);
    }

    public void redo() {
        restoreFrom(redoStack, undoStack);
    }

    public void setGravity(boolean on) {
        gravity = on;
        restart(editable());
    }

    public void setHandling(Handling other) {
        if (!handling.equals(other)) {
            handling = other;
            restart(editable());
        }
    }

    @Override
    public boolean isMoving() {
        return !recent.isEmpty() || (!game.isOver() && game.due() < Time.NEVER);
    }

    public void apply(PlayerInput input, long nanos) {
        pulse(nanos);
        record(game.apply(clock.time(), input));
    }

    @Override
    public void pulse(long nanos) {
        if (suspended) {
            clock.skipTo(nanos);
            suspended = false;
        }
        clock.advanceTo(nanos);
        recent.fade(clock.time());
        record(game.advanceTo(clock.time()));
    }

    /** Call this before pulses stop. It releases all keys and ends all effects, so that none is frozen on screen. */
    public void suspend() {
        record(game.apply(clock.time(), new PlayerInput.ReleaseAll()));
        suspended = true;
        recent.clear();
    }

    /** Returns the last move and forgets it, so that each move is reported only once. */
    public Optional<PlayedMove> takeMove() {
        Optional<PlayedMove> playedMove = lastMove;
        lastMove = Optional.empty();
        return playedMove;
    }

    private void record(List<Event> events) {
        statistics = statistics.after(events);
        for (Event event : events) {
            recent.add(clock.time(), new SeatEvent(Playable.FIRST_SEAT, event));
            if (event instanceof Event.Locked lock) {
                lastMove = Optional.of(new PlayedMove(
                        game.snapshot().counters().pieces(),
                        new MoveStart(beforeMove),
                        lock,
                        statistics.finesse(),
                        false));
                pushUndo(current);
                current = editable();
                beforeMove = game.snapshot();
            }
        }
    }

    private void pushUndo(EditablePosition position) {
        undoStack.push(position);
        redoStack.clear();
    }

    private void restoreFrom(Deque<EditablePosition> source, Deque<EditablePosition> opposite) {
        if (!source.isEmpty()) {
            opposite.push(current);
            restart(source.pop());
        }
    }

    private void restart(EditablePosition position) {
        current = position;
        game = playable().start();
        beforeMove = game.snapshot();
        statistics = Statistics.NONE;
        clock = new GameClock(0);
        recent.clear();
        suspended = true;
    }

    private EditablePosition playable() {
        return current.under(gravity ? spec.rules() : spec.rules().withoutGravityOrLockTimer())
                .with(handling);
    }
}
