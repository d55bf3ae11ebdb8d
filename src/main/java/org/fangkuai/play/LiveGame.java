package org.fangkuai.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Input;
import org.fangkuai.mode.Category;
import org.fangkuai.mode.Match;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Summary;
import org.fangkuai.rules.Time;
import org.jspecify.annotations.Nullable;

/** Plays one game after another in real time, and records each. Each call takes the moment at which it happens, in nanoseconds. */
public final class LiveGame {
    /** How long the well is shown before play goes on. */
    private static final long RESUME_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The most play that a crash can take away, apart from the time that the disk needs. */
    private static final long KEPT_EVERY = 2 * Time.SECOND;

    private final LongSupplier seeds;
    private final Keeper keeper;
    private final Company company;
    private final Afterglow recent = new Afterglow();
    private Bests bests = Bests.NONE;
    private Setup chosen;
    private Plan plan;
    private Recorder game;
    private GameClock clock = new GameClock(0);
    private Status status = Status.READY;
    private @Nullable Result result;
    private long resumesAt;
    private long keptAt;

    public LiveGame(Setup setup, LongSupplier seeds, Keeper keeper, Brains brains) {
        company = new Company(brains);
        this.seeds = seeds;
        this.keeper = keeper;
        chosen = setup;
        plan = setup.plan();
        game = waiting();
    }

    public Status status() {
        return status;
    }

    public Plan plan() {
        return plan;
    }

    public Frame frame() {
        Match.State wells = game.state();
        Frame.Stakes stakes = new Frame.Stakes(bests, result, company.rounds(), company.hint(wells.own()));
        return new Frame(
                game.opening(), plan, status, wells, game.statistics(), clock.time(), recent.moments(), stakes);
    }

    /** Whether anything changes with time, so that pulses are needed. */
    public boolean isMoving() {
        return status.isRunning() || (status == Status.OVER && !recent.isEmpty());
    }

    public void setBests(Bests stored) {
        bests = stored;
    }

    /** A game in progress takes over the difficulty and the handling. Another mode or option waits for a new start. */
    public void configure(Setup next, long nanos) {
        Setup before = chosen;
        chosen = next;
        if (status.isInProgress()) {
            if (next.difficulty() != before.difficulty()
                    && next.difficulty() != game.snapshot().preferences().difficulty()) {
                apply(new Input.SetDifficulty(next.difficulty()), nanos);
            }
            adoptHandling(nanos);
        } else if (!next.category(next.difficulty()).equals(before.category(before.difficulty()))) {
            reset(waiting(), Status.READY);
        }
    }

    /** Starts a new game. One in progress is kept as abandoned. */
    public void start(long nanos) {
        reset(new Recorder(keeper.sign(), chosen.opening(seeds.getAsLong())), Status.PLAYING);
        company.join(game.opening(), /* fromAFile= */ false);
        clock.skipTo(nanos);
        note(game.advanceTo(0));
    }

    /** Goes on with a game from elsewhere, which waits paused, with the player's handling and no key held. */
    public void load(Recorder other, long nanos) {
        reset(other, Status.PAUSED);
        if (other.isOver()) {
            rank();
        } else {
            company.join(other.opening(), /* fromAFile= */ true);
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
            company.askForHint(game);
        }
    }

    /** Ends any program that plays the rival. The game itself is kept. */
    public void close() {
        company.leave(/* matchGoesOn= */ false);
    }

    public void end(long nanos) {
        apply(new Input.End(), nanos);
    }

    /** Buttons count only in play; other inputs also in a pause. */
    public void apply(Input input, long nanos) {
        pulse(nanos);
        boolean isButton =
                input instanceof Input.Press || input instanceof Input.Release || input instanceof Input.Rival;
        if (isButton ? status == Status.PLAYING : status.isInProgress()) {
            note(game.apply(clock.time(), input));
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
            note(company.advance(game, clock.time()));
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
        note(game.apply(clock.time(), new Input.ReleaseAll()));
        if (plan.hasRival()) {
            note(game.apply(clock.time(), new Input.Rival(new Input.ReleaseAll())));
        }
    }

    private void adoptHandling(long nanos) {
        if (!chosen.handling().equals(game.snapshot().preferences().handling())) {
            apply(new Input.SetHandling(chosen.handling()), nanos);
        }
    }

    private Recorder waiting() {
        return new Recorder(Keeper.NONE.sign(), chosen.opening(0));
    }

    private void reset(Recorder next, Status nextStatus) {
        if (status.isInProgress()) {
            keeper.keep(game.closed());
        }
        company.leave(status == Status.OVER && nextStatus == Status.PLAYING);
        game = next;
        plan = next.opening().setup().plan();
        keptAt = next.snapshot().time();
        clock = new GameClock(keptAt);
        status = nextStatus;
        result = null;
        recent.clear();
    }

    private void keep() {
        if (status.isInProgress()) {
            keptAt = clock.time();
            keeper.keep(game.soFar());
        }
    }

    private void note(List<Event> events) {
        for (Event event : events) {
            recent.add(clock.time(), event);
            if (event instanceof Event.Ended) {
                rank();
            }
        }
    }

    private void rank() {
        Replay replay = game.closed();
        Summary summary = requireNonNull(replay.summary());
        Category category = game.opening().setup().category(summary.easiest());
        status = Status.OVER;
        result = new Result(replay, plan.objective(), bests.of(category), bests.splitsOf(category));
        if (result.isBest()) {
            bests = bests.with(category, new Bests.Best(result.value().getAsLong(), summary.splits()));
        }
        company.score(game);
        keeper.keep(replay);
    }
}
