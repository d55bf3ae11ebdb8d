package org.fangkuai.io;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/** Shuts down background threads cleanly. */
public final class Threads {
    private Threads() {}

    /** Shuts down an executor, and waits at most the given number of seconds for its queued tasks to finish. */
    public static void finish(ExecutorService thread, long seconds) {
        thread.shutdown();
        try {
            thread.awaitTermination(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
