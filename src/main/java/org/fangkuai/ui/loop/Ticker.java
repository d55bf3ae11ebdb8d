package org.fangkuai.ui.loop;

import java.util.function.LongConsumer;

/** Provides the real time in nanoseconds, and a pulse for each frame of the display. */
public interface Ticker {
    long now();

    /** Calls back with the time of each pulse. */
    void start(LongConsumer onPulse);

    /** Calls back only a few times per second, for a session that must keep up but has nothing to draw. */
    default void startSlowly(LongConsumer onPulse) {
        start(onPulse);
    }

    void stop();
}
