package org.fangkuai.device;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import javax.sound.sampled.SourceDataLine;

/**
 * Writes 16-bit samples to an audio line, never more than it has room for. A larger write would wait for ever once a
 * headset is unplugged, because DirectSound then takes nothing and reports no error.
 */
record LineWriter(SourceDataLine line, LongSupplier nanoClock) {
    private static final long STALL_NANOS = TimeUnit.SECONDS.toNanos(1);
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(1);

    enum Result {
        WRITTEN,
        /** The line has had no room for a second. */
        STALLED,
        FAILED
    }

    Result write(byte[] bytes) {
        long lastProgress = nanoClock.getAsLong();
        int written = 0;
        while (written < bytes.length) {
            int length = Math.min(line.available() / Short.BYTES * Short.BYTES, bytes.length - written);
            if (length > 0) {
                if (line.write(bytes, written, length) < length) {
                    return Result.FAILED;
                }
                written += length;
                lastProgress = nanoClock.getAsLong();
            } else if (nanoClock.getAsLong() - lastProgress >= STALL_NANOS) {
                return Result.STALLED;
            } else {
                LockSupport.parkNanos(POLL_NANOS);
            }
        }
        return Result.WRITTEN;
    }
}
