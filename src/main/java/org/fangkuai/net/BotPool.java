package org.fangkuai.net;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.fangkuai.room.Output;
import org.fangkuai.util.Lazy;

/** Plays a server's bots, away from its event loops. One thread presses their keys, and a few others think for them. */
final class BotPool implements AutoCloseable {
    private static final long PULSE_MILLIS = 10;

    private final Bots bots;
    private final Semaphore free;
    private final ServerLog log;
    private final ScheduledExecutorService pulses =
            Executors.newSingleThreadScheduledExecutor(new DaemonThreads("bots", Thread.NORM_PRIORITY));

    /** Linux ignores the priority of a thread, so half of the cores are also left to the rooms. */
    private final ExecutorService thinking = Executors.newFixedThreadPool(
            Math.max(1, Runtime.getRuntime().availableProcessors() / 2),
            new DaemonThreads("bots-thinking", Thread.MIN_PRIORITY));

    /** Only the thread of the pulses uses this. */
    private final List<Lazy<Bots.Seated>> playing = new ArrayList<>();

    BotPool(Bots bots, int limit, ServerLog log) {
        this.bots = bots;
        this.log = log;
        free = new Semaphore(limit);
    }

    /** Starts a bot, or returns false if there is none to spare. */
    boolean start(Connector connector, Output.StartBot seat) {
        if (!free.tryAcquire()) {
            return false;
        }
        pulses.execute(() -> {
            if (playing.isEmpty()) {
                pulseLater();
            }
            playing.add(new Lazy<>(() -> bots.create(connector, seat, thinking)));
        });
        return true;
    }

    @Override
    public void close() {
        pulses.shutdownNow();
        thinking.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void pulseLater() {
        pulses.schedule(this::pulseAll, PULSE_MILLIS, TimeUnit.MILLISECONDS);
    }

    private void pulseAll() {
        int before = playing.size();
        playing.removeIf(bot -> !pulse(bot));
        free.release(before - playing.size());
        if (!playing.isEmpty()) {
            pulseLater();
        }
    }

    /** A bot that has failed falls silent, and its room drops it as it would a person. */
    private boolean pulse(Lazy<Bots.Seated> bot) {
        try {
            return bot.get().pulse(System.nanoTime());
        } catch (RuntimeException error) {
            if (!pulses.isShutdown()) {
                log.failed(error);
            }
            return false;
        }
    }
}
