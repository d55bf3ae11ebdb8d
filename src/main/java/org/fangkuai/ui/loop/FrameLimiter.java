package org.fangkuai.ui.loop;

import java.util.concurrent.TimeUnit;

/**
 * Lets the first pulse of each frame through. Frames are counted from the clock's origin, so that games which run side
 * by side change in the same pulse, and share one drawing of the window.
 */
final class FrameLimiter {
    private final long frameNanos;
    private long lastFrame = Long.MIN_VALUE;

    FrameLimiter(int framesPerSecond) {
        frameNanos = TimeUnit.SECONDS.toNanos(1) / framesPerSecond;
    }

    boolean beginsFrame(long nanos) {
        long before = lastFrame;
        lastFrame = Math.floorDiv(nanos, frameNanos);
        return lastFrame != before;
    }
}
