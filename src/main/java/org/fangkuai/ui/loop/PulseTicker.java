package org.fangkuai.ui.loop;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import org.fangkuai.session.SuspendDetector;

/**
 * The ticker of the real window: an {@link AnimationTimer}. Pulses come often, so that a key shows quickly. Animation
 * needs fewer, so the rest are skipped, and a pulse in which nothing has changed draws nothing.
 */
public final class PulseTicker extends AnimationTimer implements Ticker {
    private final SuspendDetector suspendDetector = new SuspendDetector(System::currentTimeMillis, System.nanoTime());
    private final FrameLimiter limiter;
    private LongConsumer onPulse = time -> {};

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

    @Override
    public void handle(long now) {
        if (limiter.beginsFrame(now)) {
            onPulse.accept(suspendDetector.withSleep(now));
        }
    }
}
