package org.fangkuai.ui.loop;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import org.fangkuai.session.SuspendDetector;

/** The ticker of the real window: an {@link AnimationTimer}, at whatever rate the display has. */
public final class PulseTicker extends AnimationTimer implements Ticker {
    private final SuspendDetector suspendDetector = new SuspendDetector(System::currentTimeMillis, System.nanoTime());
    private LongConsumer onPulse = time -> {};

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
        onPulse.accept(suspendDetector.withSleep(now));
    }
}
