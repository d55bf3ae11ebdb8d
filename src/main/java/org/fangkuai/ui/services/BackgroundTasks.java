package org.fangkuai.ui.services;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.fangkuai.io.IoErrors;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Runs slow work off the JavaFX thread, and delivers its result on that thread. */
public final class BackgroundTasks {
    private final Executor executor;

    public BackgroundTasks(Executor executor) {
        this.executor = executor;
    }

    /** Returns the executor itself, for work that splits itself over several threads. */
    public Executor executor() {
        return executor;
    }

    /** Bad input and file errors go to {@code failed}. Any other exception is a bug, and is thrown on the JavaFX thread. */
    public <T> void run(IoErrors.Work<T> work, Consumer<T> done, Consumer<Message> failed) {
        this.<T>latest().run(work, done, failed);
    }

    /** Creates a task for repeated requests, of which only the latest matters. */
    public <T> LatestTask<T> latest() {
        return new LatestTask<>(executor);
    }

    static void report(Throwable error, Consumer<Message> failed) {
        if (!(error instanceof BadInputException bad)) {
            throw new IllegalStateException(error);
        }
        failed.accept(bad.reason());
    }
}
