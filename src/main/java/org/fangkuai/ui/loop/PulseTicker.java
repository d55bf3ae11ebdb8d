package org.fangkuai.ui.loop;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import org.fangkuai.session.SuspendDetector;

/**
 * The ticker of the real window: an {@link AnimationTimer}. Pulses come often, so that a key shows quickly. Animation
 * needs fewer, so the rest are skipped, and a pulse in which nothing has changed draws nothing.
 */
public final class PulseTicker extends AnimationTimer implements Ticker {
    private static final long SLOW_PULSE_MILLIS = 250;

    private final SuspendDetector suspendDetector = new SuspendDetector(System::currentTimeMillis, System.nanoTime());
    private final FrameLimiter limiter;
    private LongConsumer onPulse = time -> {};

    /** A slow pulse that was asked for before the last stop is dropped. */
    private int stops;

    public PulseTicker(int framesPerSecond) {
        limiter = new FrameLimiter(framesPerSecond);
    }

    @Override
    public long now() {
        return suspendDetector.withSleep(System.nanoTime());
    }

    @Override
    public void start(LongConsumer listener) {
        onPulse = listener;
        start();
    }

    /** A JavaFX timer of any period would keep all of its pulses coming, so this waits on another thread. */
    @Override
    public void startSlowly(LongConsumer listener) {
        Executor later =
                CompletableFuture.delayedExecutor(SLOW_PULSE_MILLIS, TimeUnit.MILLISECONDS, Platform::runLater);
        int stopsBefore = stops;
        later.execute(() -> {
            if (stops == stopsBefore) {
                startSlowly(listener);
                listener.accept(now());
            }
        });
    }

    @Override
    public void stop() {
        super.stop();
        stops++;
    }

    @Override
    public void handle(long now) {
        if (limiter.beginsFrame(now)) {
            onPulse.accept(suspendDetector.withSleep(now));
        }
    }
}
