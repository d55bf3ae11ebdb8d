package org.fangkuai.session;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.history.PersonalBests;
import org.fangkuai.match.MatchState;
import org.fangkuai.match.Playable;
import org.fangkuai.match.SeatEvent;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Summary;
import org.fangkuai.rules.Time;
import org.fangkuai.session.players.BotFactory;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game after another in real time, and records each. A {@code nanos} parameter is the real time of the call,
 * in nanoseconds.
 */
public final class LiveSession {
    /** How long the board is shown after a pause before play continues. */
    private static final long RESUME_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The most game time that a crash can lose, not counting the time that writing to the disk takes. */
    private static final long AUTOSAVE_INTERVAL = 2 * Time.SECOND;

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
    private Function<GameSetup, Optional<GameStart>> knownPieces = any -> Optional.empty();
    private Unranked help = Unranked.WHEN_SAVED;
    private long resumesAt;
    private long savedAt;

    public LiveSession(GameSetup setup, LongSupplier seeds, ReplaySink sink, BotFactory botFactory) {
        opponents = new OpponentSession(botFactory, seeds, sink);
        hints = new HintService(botFactory);

        this.sink = sink;
        chosen = setup;
        spec = setup.spec();
        game = unstartedGame();
    }

    public Status status() {
        return status;
    }

    public ModeSpec spec() {
        return spec;
    }

    public ViewState view() {
        MatchState boards = game.state();
        ViewState.PlayInfo playInfo = new ViewState.PlayInfo(
                bests,
                result,
                opponents.score(),
                hints.hintFor(boards.board(Playable.FIRST_SEAT)),
                List.of(game.info().name()));
        return new ViewState(
                game.gameStart(),
                spec,
                status,
                boards,
                game.statistics(),
                Playable.FIRST_SEAT,
                clock.time(),
                recent.events(),
                playInfo);
    }

    /** Whether anything changes with time, so that pulses are needed. */
    public boolean isMoving() {
        return status.isRunning() || (status == Status.OVER && !recent.isEmpty());
    }

    public void setBests(PersonalBests stored) {
        bests = stored;
    }

    /** Before each game, {@code source} may give a start whose pieces the player knows. Such a game is not ranked. */
    public void setKnownPieces(Function<GameSetup, Optional<GameStart>> source) {
        knownPieces = source;
    }

    /** Goes back to the empty board. A game in progress is saved as abandoned. */
    public void getReady() {
        reset(unstartedGame(), Status.READY);
    }

    /**
     * Changes the setup. A game in progress adopts the new difficulty and handling at once. A different mode or option
     * applies from the next game.
     */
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
            reset(unstartedGame(), Status.READY);
        }
    }

    /** Starts a new game. A game in progress is saved as abandoned. */
    public void start(long nanos) {
        Optional<GameStart> known = knownPieces.apply(chosen);
        reset(
                known.map(start -> new Recorder(sink.newInfo(), start)).orElseGet(() -> opponents.newGame(chosen)),
                Status.PLAYING);
        known.ifPresent(any -> unrank(Unranked.KNOWN_PIECES));
        opponents.join(game, /* fromAFile= */ false);
        clock.skipTo(nanos);
        record(game.advanceTo(0));
    }

    /** Continues a saved game or a replay. The game starts paused, with the player's handling and no key held. */
    public void load(Recorder other, long nanos) {
        load(other, Unranked.WHEN_SAVED, nanos);
    }

    /** Also gives the reason that the result names if the game is not ranked. */
    public void load(Recorder other, Unranked reason, long nanos) {
        reset(other, Status.PAUSED);
        help = reason;
        opponents.join(other, /* fromAFile= */ true);
        if (other.isOver()) {
            finish();
        } else {

            releaseAll();
            autosave();
            adoptHandling(nanos);
        }
    }

    public void pause(long nanos) {
        pulse(nanos);
        pauseIfRunning();
    }

    public void resume(long nanos) {
        if (status == Status.PAUSED) {
            status = Status.RESUMING;
            resumesAt = nanos + RESUME_NANOS;
            clock.skipTo(nanos);
        }
    }

    /** Asks for a hint, which appears once the bot has found its move. The game is no longer ranked. */
    public void askForHint(long nanos) {
        pulse(nanos);
        if (status.isInProgress()) {
            unrank(Unranked.HINT);
            hints.ask(game);
        }
    }

    /** Stops any outside program that plays an opponent. The game itself is kept. */
    public void close() {
        opponents.close();
    }

    public void end(long nanos) {
        pulse(nanos);
        if (status.isInProgress()) {
            record(game.end());
        }
    }

    /** Applies an input of the player in the first seat. */
    public void apply(PlayerInput input, long nanos) {
        apply(Playable.FIRST_SEAT, input, nanos);
    }

    /** Applies an input for a seat. Buttons count only during play, but other inputs also count during a pause. */
    public void apply(int seat, PlayerInput input, long nanos) {
        pulse(nanos);
        boolean isButton = input instanceof PlayerInput.Press || input instanceof PlayerInput.Release;
        if (isButton ? status == Status.PLAYING : status.isInProgress()) {
            record(game.apply(clock.time(), seat, input));
        }
        if (!isButton) {
            autosave();
        }
    }

    public void pulse(long nanos) {
        if (status.isRunning() && clock.hasStalled(nanos)) {
            pauseIfRunning();
        } else if (status == Status.RESUMING) {
            clock.skipTo(nanos);
            status = nanos - resumesAt >= 0 ? Status.PLAYING : status;
        } else if (isMoving()) {
            clock.advanceTo(nanos);
            recent.fade(clock.time());
            record(opponents.advance(game, clock.time()));
            hints.follow(game);
            if (clock.time() - savedAt >= AUTOSAVE_INTERVAL) {
                autosave();
            }
        }
    }

    /** The first reason is the one that the result names. */
    private void unrank(Unranked reason) {
        if (game.isRanked()) {
            help = reason;
            game.unrank();
        }
    }

    private void pauseIfRunning() {
        if (status.isRunning()) {
            status = Status.PAUSED;
            opponents.pause();
            releaseAll();
            autosave();
        }
    }

    private void releaseAll() {
        for (int seat = 0; seat < spec.seats().count(); seat++) {
            record(game.apply(clock.time(), seat, new PlayerInput.ReleaseAll()));
        }
    }

    private void adoptHandling(long nanos) {
        if (!chosen.handling().equals(game.snapshot().liveSettings().handling())) {
            apply(new PlayerInput.SetHandling(chosen.handling()), nanos);
        }
    }

    private Recorder unstartedGame() {
        return new Recorder(sink.newInfo(), chosen.gameStart(0));
    }

    private void reset(Recorder next, Status nextStatus) {
        if (status.isInProgress()) {
            sink.save(game.finalReplay());
        }
        hints.clear();
        opponents.leave();
        game = next;
        spec = next.gameStart().setup().spec();
        savedAt = next.time();
        clock = new GameClock(savedAt);
        status = nextStatus;
        result = null;
        recent.clear();
    }

    private void autosave() {
        if (status.isInProgress()) {
            savedAt = clock.time();
            sink.save(game.partialReplay());
        }
    }

    private void record(List<SeatEvent> events) {
        events.forEach(event -> recent.add(clock.time(), event));
        if (game.isOver() && status != Status.OVER) {
            finish();
        }
    }

    private void finish() {
        Replay replay = game.finalReplay();
        Summary summary = requireNonNull(replay.summary());
        LeaderboardKey category = game.gameStart().setup().category(summary.easiest());
        status = Status.OVER;
        result = new GameResult(replay, spec.ranking(), bests.of(category), bests.splitsOf(category), help);
        hints.clear();
        if (result.isBest()) {
            bests = bests.with(category, new PersonalBests.Best(result.value().getAsLong(), summary.splits()));
        }
        sink.save(replay);
        opponents.endRound(game);
    }
}
