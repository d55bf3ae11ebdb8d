package org.fangkuai.net;

import java.util.concurrent.TimeUnit;

/** The real clock, in the unit of the protocol. Only differences mean anything. */
final class Microseconds {
    private Microseconds() {}

    static long now() {
        return TimeUnit.NANOSECONDS.toMicros(System.nanoTime());
    }
}
