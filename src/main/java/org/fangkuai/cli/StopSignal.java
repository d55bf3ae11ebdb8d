package org.fangkuai.cli;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.fangkuai.bot.Bot;

/** Turns Ctrl+C and SIGTERM into a request to stop. The program then lives on until this is closed. */
final class StopSignal implements AutoCloseable {
    private static final long PATIENCE_SECONDS = 20;
    private static final long STEPS_BETWEEN_CHECKS = 1000;

    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final CompletableFuture<Boolean> received = new CompletableFuture<>();
    private final Thread hook = new Thread(() -> {
        received.complete(true);
        closed.completeOnTimeout(false, PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    });

    StopSignal() {
        Runtime.getRuntime().addShutdownHook(hook);
    }

    boolean isReceived() {
        return received.isDone();
    }

    void await() {
        received.join();
    }

    /** Returns a budget that also ends at the signal. */
    Bot.Budget limit(Bot.Budget budget) {
        return taken -> isReceived() ? 0 : Math.min(STEPS_BETWEEN_CHECKS, budget.allowed(taken));
    }

    @Override
    public void close() {
        closed.complete(true);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyRunning) {
            // The hook now returns, and the program ends.
        }
    }
}
