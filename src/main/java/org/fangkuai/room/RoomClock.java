package org.fangkuai.room;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;

/**
 * A client's idea of the room's clock. Every reading has been delayed on its way, so the estimate is behind by the
 * shortest recent delay, and never ahead.
 */
final class RoomClock {
    /** Old readings are dropped, because two computers' clocks drift apart. */
    private static final int MAX_READINGS = 8;

    private final Deque<Long> offsets = new ArrayDeque<>();
    private long offset;

    void read(long roomTime, long now) {
        offsets.add(roomTime - now);
        if (offsets.size() > MAX_READINGS) {
            offsets.remove();
        }
        offset = Collections.max(offsets);
    }

    long at(long now) {
        return now + offset;
    }
}
