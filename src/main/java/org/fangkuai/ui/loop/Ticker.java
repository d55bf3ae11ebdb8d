package org.fangkuai.ui.loop;

import java.util.function.LongConsumer;

/** Provides the real time in nanoseconds, and a pulse for each frame of the display. */
public interface Ticker {
    long now();

    /** Calls back with the time of each pulse. */
    void start(LongConsumer onPulse);

    void stop();
}
