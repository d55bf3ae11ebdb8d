package org.fangkuai.io;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/** Ends background work in good order. */
public final class Threads {
    private Threads() {}

    /** Lets the tasks that wait run, for so many seconds at most. */
    public static void finish(ExecutorService thread, long seconds) {
        thread.shutdown();
        try {
            thread.awaitTermination(seconds, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
