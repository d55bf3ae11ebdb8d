package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fangkuai.bot.path.InputSpeed;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.scenario.Step;
import org.fangkuai.input.Action;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.input.PhysicalKey;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.session.Controls;
import org.fangkuai.session.LiveSession;
import org.fangkuai.session.ReplaySink;
import org.fangkuai.session.Status;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.players.BotFactory;

/** A live game with its controls, under a clock that the test moves. */
public final class SessionDriver {
    public final LiveSession game;
    public final Controls controls;
    public final List<Replay> kept = new ArrayList<>();
    public String program = "";
    public long nanos = 1_000_000_007L;

    public SessionDriver(String mode, String... options) {
        PrimitiveIterator.OfLong seeds = LongStream.iterate(1, seed -> seed + 1).iterator();
        game = new LiveSession(
                GameDriver.setup(mode, options),
                seeds::nextLong,
                new ReplaySink() {
                    @Override
                    public ReplayInfo newInfo() {
                        return new ReplayInfo(kept.size(), "", 0);
                    }

                    @Override
                    public void save(Replay replay) {
                        kept.add(replay);
                    }
                },
                new BotFactory(Runnable::run, () -> InputSpeed.DEFAULT, () -> program));
        controls = new Controls(game, this::perform);
    }

    public static SessionDriver playing(String mode, String... options) {
        return new SessionDriver(mode, options).tap("ENTER");
    }

    public SessionDriver press(String key) {
        return press(PhysicalKey.keyboard(key));
    }

    public SessionDriver press(PhysicalKey key) {
        controls.press(
                key,
                KeyBindings.of(key.device()::defaultKeys).actionOf(key.key()).orElseThrow(),
                nanos);
        return this;
    }

    public SessionDriver release(String key) {
        return release(PhysicalKey.keyboard(key));
    }

    public SessionDriver release(PhysicalKey key) {
        controls.release(key, nanos);
        return this;
    }

    public SessionDriver tap(String... keys) {
        Stream.of(keys).forEach(key -> press(key).release(key));
        return this;
    }

    /** Lets time pass with a pulse each millisecond. */
    public SessionDriver run(int millis) {
        for (int pulse = 0; pulse < millis; pulse++) {
            stall(1).controls.pulse(nanos);
        }
        return this;
    }

    /** Lets time pass without a pulse. */
    public SessionDriver stall(int millis) {
        nanos += TimeUnit.MILLISECONDS.toNanos(millis);
        return this;
    }

    public SessionDriver lose() {
        while (game.status() != Status.OVER) {
            tap("SPACE");
        }
        return this;
    }

    /** Presses the buttons named in a scenario's {@code keys}, without any time passing. */
    public SessionDriver play(String keys) {
        Step.parseAll(keys).forEach(step -> ((Step.Act) step).inputs().forEach(input -> game.apply(input, nanos)));
        return this;
    }

    public ViewState view() {
        return game.view();
    }

    public Snapshot now() {
        return game.view().game();
    }

    public int column() {
        return now().piece().orElseThrow().x();
    }

    private void perform(Action action) {
        if (action == Action.PAUSE && game.status() == Status.PAUSED) {
            game.resume(nanos);
        } else if (action == Action.PAUSE) {
            game.pause(nanos);
        } else if (action == Action.END) {
            game.end(nanos);
        } else if (action == Action.RESTART || !game.status().isInProgress()) {
            controls.start(nanos);
        }
    }
}
