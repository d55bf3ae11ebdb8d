package org.fangkuai.device;

import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * Polls the gamepads on a thread of its own, which also loads SDL. If SDL fails, the thread reports
 * {@link PadEvent.Unavailable} and ends.
 */
public final class Gamepads implements AutoCloseable {
    private static final long BUSY_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    private static final long IDLE_NANOS = TimeUnit.MILLISECONDS.toNanos(200);
    private static final long CLOSING_MILLIS = 1000;

    private final Thread thread;

    /** The listener is called on the gamepads' thread. */
    public Gamepads(Consumer<PadEvent> listener) {
        thread = new Thread(() -> watch(listener), "gamepads");
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    @Override
    public void close() {
        thread.interrupt();
        try {
            thread.join(CLOSING_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void watch(Consumer<PadEvent> listener) {
        try (Sdl sdl = new Sdl(listener)) {
            listener.accept(new PadEvent.Ready());
            while (!Thread.currentThread().isInterrupted()) {
                sdl.poll();
                LockSupport.parkNanos(sdl.hasPads() ? BUSY_NANOS : IDLE_NANOS);
            }
        } catch (LinkageError | IllegalStateException error) {
            listener.accept(new PadEvent.Unavailable(Objects.requireNonNullElse(error.getMessage(), error.toString())));
        }
    }
}
