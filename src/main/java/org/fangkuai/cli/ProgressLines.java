package org.fangkuai.cli;

import java.util.concurrent.TimeUnit;
import java.util.function.DoubleConsumer;
import java.util.function.LongSupplier;
import org.fangkuai.text.Message;

/** Reports on standard error how far long work has come, every few seconds. Short work prints nothing. */
final class ProgressLines implements DoubleConsumer {
    private static final long INTERVAL = TimeUnit.SECONDS.toNanos(5);

    private final Console console;
    private final String key;
    private final LongSupplier clock;
    private long lastNanos;

    /** The text with the given key takes a percentage. The clock counts nanoseconds. */
    ProgressLines(Console console, String key, LongSupplier clock) {
        this.console = console;
        this.key = key;
        this.clock = clock;
        lastNanos = clock.getAsLong();
    }

    @Override
    public void accept(double share) {
        long now = clock.getAsLong();
        if (now - lastNanos >= INTERVAL) {
            lastNanos = now;
            console.warn(Message.of(key, 100 * share));
        }
    }
}
