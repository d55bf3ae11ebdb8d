package org.fangkuai.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.fangkuai.bot.Fingers;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.Step;
import org.fangkuai.input.Action;
import org.fangkuai.input.KeyBindings;
import org.fangkuai.input.Source;
import org.fangkuai.play.Brains;
import org.fangkuai.play.Controls;
import org.fangkuai.play.Frame;
import org.fangkuai.play.Keeper;
import org.fangkuai.play.LiveGame;
import org.fangkuai.play.Status;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Signature;

/** A live game with its controls, under a clock that the test moves. */
public final class Desk {
    public final LiveGame game;
    public final Controls controls;
    public final List<Replay> kept = new ArrayList<>();
    public String program = "";
    public long nanos = 1_000_000_007L;

    public Desk(String mode, String... options) {
        PrimitiveIterator.OfLong seeds = LongStream.iterate(1, seed -> seed + 1).iterator();
        game = new LiveGame(
                Play.setup(mode, options),
                seeds::nextLong,
                new Keeper() {
                    @Override
                    public Signature sign() {
                        return new Signature(kept.size(), "", 0);
                    }

                    @Override
                    public void keep(Replay replay) {
                        kept.add(replay);
                    }
                },
                new Brains(Runnable::run, () -> Fingers.USUAL, () -> program));
        controls = new Controls(game, this::perform);
    }

    public static Desk playing(String mode, String... options) {
        return new Desk(mode, options).tap("ENTER");
    }

    public Desk press(String key) {
        return press(Source.keyboard(key));
    }

    public Desk press(Source source) {
        controls.press(
                source,
                KeyBindings.of(source.device()::usualKeys)
                        .actionOf(source.key())
                        .orElseThrow(),
                nanos);
        return this;
    }

    public Desk release(String key) {
        return release(Source.keyboard(key));
    }

    public Desk release(Source source) {
        controls.release(source, nanos);
        return this;
    }

    public Desk tap(String... keys) {
        Stream.of(keys).forEach(key -> press(key).release(key));
        return this;
    }

    /** Lets time pass with a pulse each millisecond. */
    public Desk run(int millis) {
        for (int pulse = 0; pulse < millis; pulse++) {
            stall(1).controls.pulse(nanos);
        }
        return this;
    }

    /** Lets time pass without a pulse. */
    public Desk stall(int millis) {
        nanos += TimeUnit.MILLISECONDS.toNanos(millis);
        return this;
    }

    public Desk lose() {
        while (game.status() != Status.OVER) {
            tap("SPACE");
        }
        return this;
    }

    /** Presses the buttons of a scenario's {@code keys}, in no time. */
    public Desk play(String keys) {
        Step.parseAll(keys).forEach(step -> ((Step.Act) step).inputs().forEach(input -> game.apply(input, nanos)));
        return this;
    }

    public Frame frame() {
        return game.frame();
    }

    public Snapshot now() {
        return game.frame().game();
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
