package org.fangkuai.ui.services;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.concurrent.Task;
import org.fangkuai.io.IoErrors;
import org.fangkuai.text.Message;

/**
 * Background work of which only the latest request matters. A new request interrupts the previous one, and discards its
 * result.
 */
public final class LatestTask<T> {
    /** Work that reports to the window while it runs. */
    @FunctionalInterface
    public interface Job<T> {
        /** {@code updates} runs an action on the JavaFX thread, unless the request has been replaced by then. */
        T run(Executor updates) throws IOException;
    }

    private final Executor executor;
    private final ObjectProperty<Optional<Task<T>>> current = new SimpleObjectProperty<>(Optional.empty());

    LatestTask(Executor executor) {
        this.executor = executor;
    }

    public ObservableValue<Boolean> running() {
        return current.map(Optional::isPresent);
    }

    /** The callbacks run on the JavaFX thread, as for {@link BackgroundTasks#run}. */
    public void run(IoErrors.Work<T> work, Consumer<T> done, Consumer<Message> failed) {
        runWithUpdates(updates -> work.get(), done, failed);
    }

    public void runWithUpdates(Job<T> job, Consumer<T> done, Consumer<Message> failed) {
        cancel();
        Task<T> task = new Task<>() {
            @Override
            protected T call() {
                return IoErrors.attempt(() -> job.run(update -> Platform.runLater(() -> ifCurrent(update))));
            }

            @Override
            protected void succeeded() {
                ifCurrent(() -> finish(() -> done.accept(getValue())));
            }

            @Override
            protected void failed() {
                ifCurrent(() -> finish(() -> BackgroundTasks.report(getException(), failed)));
            }

            private void ifCurrent(Runnable action) {
                if (current.get().equals(Optional.of(this))) {
                    action.run();
                }
            }
        };
        current.set(Optional.of(task));
        executor.execute(task);
    }

    public void cancel() {
        current.get().ifPresent(Task::cancel);
        current.set(Optional.empty());
    }

    private void finish(Runnable callback) {
        current.set(Optional.empty());
        callback.run();
    }
}
