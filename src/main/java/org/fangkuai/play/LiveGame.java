package org.fangkuai.play;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Game;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Category;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.Statistics;
import org.jspecify.annotations.Nullable;

/** Plays one game after another in real time. Each call takes the moment at which it happens, in nanoseconds. */
public final class LiveGame {
    /** How long the well is shown before play goes on. */
    private static final long RESUME_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final LongSupplier seeds;
    private final Afterglow recent = new Afterglow();
    private Bests bests = Bests.NONE;
    private Setup setup;
    private Plan plan;
    private Game game;
    private GameClock clock = new GameClock();
    private Status status = Status.READY;
    private Statistics statistics = Statistics.NONE;
    private @Nullable Result result;
    private long resumesAt;
    private long seed;

    public LiveGame(Setup setup, LongSupplier seeds) {
        this.seeds = seeds;
        this.setup = setup;
        this.plan = setup.plan();
        this.game = setup.start(0);
    }

    public Status status() {
        return status;
    }

    public Plan plan() {
        return plan;
    }

    public Frame frame() {
        return new Frame(
                setup, plan, seed, status, game.snapshot(), statistics, clock.time(), recent.moments(), bests, result);
    }

    /** Whether anything changes with time, so that pulses are needed. */
    public boolean isMoving() {
        return status.isRunning() || (status == Status.OVER && !recent.isEmpty());
    }

    /** A game in progress takes over the difficulty and the handling. Another mode or option waits for a new start. */
    public void configure(Setup next, long nanos) {
        Setup before = setup;
        if (status.isInProgress()) {
            setup = new Setup(before.mode(), before.choices(), before.givenSeed(), next.difficulty(), next.handling());
            if (next.difficulty() != before.difficulty()) {
                apply(new Input.SetDifficulty(next.difficulty()), nanos);
            }
            if (!next.handling().equals(before.handling())) {
                apply(new Input.SetHandling(next.handling()), nanos);
            }
        } else {
            setup = next;
            if (!next.category(next.difficulty()).equals(before.category(before.difficulty()))) {
                reset(Status.READY, 0);
            }
        }
    }

    /** Starts a new game. One in progress is dropped without a result. */
    public void start(long nanos) {
        reset(Status.PLAYING, seeds.getAsLong());
        clock.skipTo(nanos);
        note(game.advanceTo(0));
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

    public void end(long nanos) {
        apply(new Input.End(), nanos);
    }

    /** Buttons count only in play; other inputs also in a pause. */
    public void apply(Input input, long nanos) {
        pulse(nanos);
        boolean isButton = input instanceof Input.Press || input instanceof Input.Release;
        if (isButton ? status == Status.PLAYING : status.isInProgress()) {

            note(game.apply(clock.time(), input));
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
            note(game.advanceTo(clock.time()));
        }
    }

    private void halt() {
        if (status.isRunning()) {
            status = Status.PAUSED;
            note(game.apply(clock.time(), new Input.ReleaseAll()));
        }
    }

    private void reset(Status next, long seedUnlessFixed) {
        plan = setup.plan();
        seed = setup.seed().orElse(seedUnlessFixed);
        game = setup.start(seed);
        clock = new GameClock();
        status = next;
        statistics = Statistics.NONE;
        result = null;
        recent.clear();
    }

    private void note(List<Event> events) {
        for (Event event : events) {
            statistics = statistics.after(event);
            recent.add(clock.time(), event);
            if (event instanceof Event.Ended) {
                rank(game.snapshot());
            }
        }
    }

    private void rank(Snapshot end) {
        Category category = setup.category(end.preferences().easiest());
        status = Status.OVER;
        result = new Result(plan.objective(), plan.objective().result(end), bests.of(category));
        bests = bests.with(category, result);
    }
}
