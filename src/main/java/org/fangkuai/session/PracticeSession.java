package org.fangkuai.session;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Piece;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.position.Move;
import org.fangkuai.replay.MoveStart;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Statistics;

/** A practice game in real time, which is not recorded. It can also play some moves by itself, to show them. */
public final class PracticeSession implements Session {
    private final RecentEvents recent = new RecentEvents();
    private GameStart gameStart;
    private ModeSpec spec;
    private Game game;
    private Snapshot beforeMove;
    private Statistics statistics = Statistics.NONE;
    private GameClock clock = new GameClock(0);
    private Handling handling;
    private boolean gravity;
    private boolean suspended = true;
    private Optional<PlayedMove> lastMove = Optional.empty();
    private Optional<Demonstration> demonstration = Optional.empty();

    public PracticeSession(GameStart gameStart) {
        this.gameStart = gameStart;
        spec = gameStart.setup().spec();
        handling = gameStart.setup().handling();
        game = start(firstPosition(gameStart));
        beforeMove = game.snapshot();
    }

    /** The position with which a game begins. */
    public static EditablePosition firstPosition(GameStart start) {
        return EditablePosition.of(start.newGame().snapshot()).withoutGoal();
    }

    /** Opens a position under the rules of a game. */
    public void open(GameStart start, EditablePosition position) {
        gameStart = start;
        spec = start.setup().spec();
        demonstration = Optional.empty();
        restart(position);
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

    /** Adds pieces to the end of the queue, without disturbing the falling piece or the keys that are down. */
    public void deal(List<Piece> pieces) {
        game = new Game(game.snapshot().plus(pieces));
    }

    /** Makes rows of garbage wait to rise. */
    public void receive(int rows) {
        record(game.apply(clock.time(), new RefereeInput.Attack(rows)));
    }

    /** Plays moves from the current position with key presses, slowly enough to follow. */
    public void demonstrate(List<Move> moves) {
        demonstration = Optional.of(new Demonstration(moves, clock.time()));
    }

    /** Whether moves have been shown to their end since the position was opened. */
    public boolean hasDemonstrated() {
        return demonstration.isPresent() && !isDemonstrating();
    }

    public boolean isDemonstrating() {
        return demonstration
                .filter(shown -> !shown.isFinished() && !game.isOver())
                .isPresent();
    }

    public void setGravity(boolean on) {
        gravity = on;
        restart(editable());
    }

    public void setHandling(Handling other) {
        if (!handling.equals(other)) {
            handling = other;
            record(game.apply(clock.time(), new PlayerInput.SetHandling(other)));
        }
    }

    @Override
    public boolean isMoving() {
        return !recent.isEmpty() || isDemonstrating() || (!game.isOver() && game.due() < Time.NEVER);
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
        demonstration.ifPresent(shown -> record(shown.playUntil(clock.time(), game)));
        record(game.advanceTo(clock.time()));
    }

    /** Call this before pulses stop. It releases the player's keys and ends all effects, so that none is frozen on screen. */
    public void suspend() {
        if (!isDemonstrating()) {
            record(game.apply(clock.time(), new PlayerInput.ReleaseAll()));
        }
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
            // An exercise ends by running out of pieces, which must not sound like a lost game.
            if (!event.equals(new Event.Ended(Outcome.FAILED))) {
                recent.add(clock.time(), new SeatEvent(Playable.FIRST_SEAT, event));
            }
            if (event instanceof Event.Locked lock) {
                lastMove = Optional.of(new PlayedMove(
                        game.snapshot().counters().pieces(),
                        new MoveStart(beforeMove),
                        lock,
                        statistics.finesse(),
                        false));
                beforeMove = game.snapshot();
            }
        }
    }

    private void restart(EditablePosition position) {
        game = start(position);
        beforeMove = game.snapshot();
        lastMove = Optional.empty();
        statistics = Statistics.NONE;
        clock = new GameClock(0);
        recent.clear();
        suspended = true;
    }

    private Game start(EditablePosition position) {
        return position.under(gravity ? spec.rules() : spec.rules().withoutGravityOrLockTimer())
                .with(handling)
                .start();
    }
}
