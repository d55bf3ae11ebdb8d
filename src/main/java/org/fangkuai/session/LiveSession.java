package org.fangkuai.session;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Summary;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.BotFactory;
import org.jspecify.annotations.Nullable;

/** Plays one game after another in real time, and records each. Each call takes the moment at which it happens, in nanoseconds. */
public final class LiveSession {
    /** How long the well is shown before play goes on. */
    private static final long RESUME_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The most play that a crash can take away, apart from the time that the disk needs. */
    private static final long KEPT_EVERY = 2 * Time.SECOND;

    private final LongSupplier seeds;
    private final ReplaySink sink;
    private final OpponentSession opponents;
    private final HintService hints;
    private final RecentEvents recent = new RecentEvents();
    private PersonalBests bests = PersonalBests.NONE;
    private GameSetup chosen;
    private ModeSpec spec;
    private Recorder game;
    private GameClock clock = new GameClock(0);
    private Status status = Status.READY;
    private @Nullable GameResult result;
    private long resumesAt;
    private long keptAt;

    public LiveSession(GameSetup setup, LongSupplier seeds, ReplaySink sink, BotFactory botFactory) {
        opponents = new OpponentSession(botFactory);
        hints = new HintService(botFactory);
        this.seeds = seeds;
        this.sink = sink;
        chosen = setup;
        spec = setup.spec();
        game = waiting();
    }

    public Status status() {
        return status;
    }

    public ModeSpec spec() {
        return spec;
    }

    public ViewState frame() {
        MatchState boards = game.state();
        ViewState.Stakes stakes = new ViewState.Stakes(
                bests, result, opponents.score(), hints.hintFor(boards.board(Playable.FIRST_SEAT)));
        return new ViewState(
                game.gameStart(),
                spec,
                status,
                boards,
                game.statistics(),
                Playable.FIRST_SEAT,
                clock.time(),
                recent.moments(),
                stakes);
    }

    /** Whether anything changes with time, so that pulses are needed. */
    public boolean isMoving() {
        return status.isRunning() || (status == Status.OVER && !recent.isEmpty());
    }

    public void setBests(PersonalBests stored) {
        bests = stored;
    }

    /** A game in progress takes over the difficulty and the handling. Another mode or option waits for a new start. */
    public void configure(GameSetup next, long nanos) {
        GameSetup before = chosen;
        chosen = next;
        if (status.isInProgress()) {
            if (next.difficulty() != before.difficulty()
                    && next.difficulty() != game.snapshot().liveSettings().difficulty()) {
                apply(new PlayerInput.SetDifficulty(next.difficulty()), nanos);
            }
            adoptHandling(nanos);
        } else if (!next.category(next.difficulty()).equals(before.category(before.difficulty()))) {
            reset(waiting(), Status.READY);
        }
    }

    /** Starts a new game. One in progress is kept as abandoned. */
    public void start(long nanos) {
        reset(new Recorder(sink.sign(), chosen.gameStart(seeds.getAsLong())), Status.PLAYING);
        opponents.join(game.gameStart(), /* fromAFile= */ false);
        clock.skipTo(nanos);
        note(game.advanceTo(0));
    }

    /** Goes on with a game from elsewhere, which waits paused, with the player's handling and no key held. */
    public void load(Recorder other, long nanos) {
        reset(other, Status.PAUSED);
        if (other.isOver()) {
            rank();
        } else {
            opponents.join(other.gameStart(), /* fromAFile= */ true);
            releaseAll();
            keep();
            adoptHandling(nanos);
        }
    }

    public void pause(long nanos) {
        pulse(nanos);
        halt();
    }

    public void resume(long nanos) {
        if (status == Status.PAUSED) {
            status = Status.RESUMING;
            resumesAt = nanos + RESUME_NANOS;
            clock.skipTo(nanos);
        }
    }

    /** The bot's move appears when it has been found. The game is no longer ranked. */
    public void askForHint(long nanos) {
        pulse(nanos);
        if (status.isInProgress()) {
            game.unrank();
            hints.ask(game);
        }
    }

    /** Ends any program that plays the rival. The game itself is kept. */
    public void close() {
        opponents.leave(/* matchGoesOn= */ false);
    }

    public void end(long nanos) {
        pulse(nanos);
        if (status.isInProgress()) {
            note(game.end());
        }
    }

    /** Applies an input of the player in the first seat. */
    public void apply(PlayerInput input, long nanos) {
        apply(Playable.FIRST_SEAT, input, nanos);
    }

    /** Buttons count only during play. Other inputs also count in a pause. */
    public void apply(int seat, PlayerInput input, long nanos) {
        pulse(nanos);
        boolean isButton = input instanceof PlayerInput.Press || input instanceof PlayerInput.Release;
        if (isButton ? status == Status.PLAYING : status.isInProgress()) {
            note(game.apply(clock.time(), seat, input));
        }
        if (!isButton) {
            keep();
        }
    }

    public void pulse(long nanos) {
        if (status.isRunning() && clock.hasStalled(nanos)) {
            halt();
        } else if (status == Status.RESUMING) {
            clock.skipTo(nanos);
            status = nanos - resumesAt >= 0 ? Status.PLAYING : status;
        } else if (isMoving()) {
            clock.advanceTo(nanos);
            recent.fade(clock.time());
            note(opponents.advance(game, clock.time()));
            hints.follow(game);
            if (clock.time() - keptAt >= KEPT_EVERY) {
                keep();
            }
        }
    }

    private void halt() {
        if (status.isRunning()) {
            status = Status.PAUSED;
            releaseAll();
            keep();
        }
    }

    private void releaseAll() {
        for (int seat = 0; seat < spec.seats().count(); seat++) {
            note(game.apply(clock.time(), seat, new PlayerInput.ReleaseAll()));
        }
    }

    private void adoptHandling(long nanos) {
        if (!chosen.handling().equals(game.snapshot().liveSettings().handling())) {
            apply(new PlayerInput.SetHandling(chosen.handling()), nanos);
        }
    }

    private Recorder waiting() {
        return new Recorder(ReplaySink.NONE.sign(), chosen.gameStart(0));
    }

    private void reset(Recorder next, Status nextStatus) {
        if (status.isInProgress()) {
            sink.keep(game.closed());
        }
        hints.clear();
        opponents.leave(status == Status.OVER && nextStatus == Status.PLAYING);
        game = next;
        spec = next.gameStart().setup().spec();
        keptAt = next.time();
        clock = new GameClock(keptAt);
        status = nextStatus;
        result = null;
        recent.clear();
    }

    private void keep() {
        if (status.isInProgress()) {
            keptAt = clock.time();
            sink.keep(game.soFar());
        }
    }

    private void note(List<SeatEvent> events) {
        events.forEach(event -> recent.add(clock.time(), event));
        if (game.isOver() && status != Status.OVER) {
            rank();
        }
    }

    private void rank() {
        Replay replay = game.closed();
        Summary summary = requireNonNull(replay.summary());
        LeaderboardKey category = game.gameStart().setup().category(summary.easiest());
        status = Status.OVER;
        result = new GameResult(replay, spec.ranking(), bests.of(category), bests.splitsOf(category));
        if (result.isBest()) {
            bests = bests.with(category, new PersonalBests.Best(result.value().getAsLong(), summary.splits()));
        }
        opponents.endRound(game);
        sink.keep(replay);
    }
}
