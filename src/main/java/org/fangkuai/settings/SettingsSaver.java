package org.fangkuai.settings;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.fangkuai.io.Threads;
import org.fangkuai.text.Message;

/**
 * Writes changed settings on a thread of its own. Changes that come close together, as from a slider, are combined into
 * one write.
 */
public final class SettingsSaver implements AutoCloseable {
    private static final long DELAY_MILLIS = 200;
    private static final long CLOSING_SECONDS = 5;

    private final SettingsFile file;
    private final Consumer<Message> problems;
    private final AtomicReference<Settings> unsaved = new AtomicReference<>(Settings.DEFAULT);
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "settings"));

    /** Problems are reported on the saver's thread. */
    public SettingsSaver(SettingsFile file, Consumer<Message> problems) {
        this.file = file;
        this.problems = problems;
    }

    public void save(Settings changes) {
        unsaved.updateAndGet(earlier -> earlier.with(changes));
        CompletableFuture.delayedExecutor(DELAY_MILLIS, TimeUnit.MILLISECONDS, thread)
                .execute(this::write);
    }

    /** Waits for the last changes to be written. */
    @Override
    public void close() {
        thread.execute(this::write);
        Threads.finish(thread, CLOSING_SECONDS);
    }

    /** Changes that could not be written are kept for the next try. */
    private void write() {
        Settings changes = unsaved.getAndSet(Settings.DEFAULT);
        if (!changes.equals(Settings.DEFAULT) && !file.save(changes, problems)) {
            unsaved.updateAndGet(changes::with);
        }
    }
}
