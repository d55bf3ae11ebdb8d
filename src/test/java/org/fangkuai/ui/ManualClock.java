package org.fangkuai.ui;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.fangkuai.ui.loop.Ticker;

/** Time and pulses that move only when a test says so. */
public final class ManualClock {
    private static final long PULSE_MILLIS = 10;

    private final Map<Ticker, LongConsumer> running = new LinkedHashMap<>();
    private long nanos;

    public Ticker newTicker() {
        return new Ticker() {
            @Override
            public long now() {
                return nanos;
            }

            @Override
            public void start(LongConsumer onPulse) {
                running.put(this, onPulse);
            }

            @Override
            public void stop() {
                running.remove(this);
            }
        };
    }

    public boolean isTicking() {
        return !running.isEmpty();
    }

    public void run(long millis) {
        for (long left = millis; left > 0; left -= PULSE_MILLIS) {
            nanos += TimeUnit.MILLISECONDS.toNanos(Math.min(left, PULSE_MILLIS));
            List.copyOf(running.values()).forEach(pulse -> pulse.accept(nanos));
        }
    }
}
