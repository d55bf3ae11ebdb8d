package org.fangkuai.ui.kit;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.fangkuai.io.IoErrors;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Runs slow work off the JavaFX thread, and brings its outcome back. */
public final class BackgroundTasks {
    private final Executor background;

    BackgroundTasks(Executor background) {
        this.background = background;
    }

    public <T> void run(IoErrors.Work<T> work, Consumer<T> done, Consumer<Message> failed) {
        await(CompletableFuture.supplyAsync(() -> IoErrors.attempt(work), background), done, failed);
    }

    /** Bad input goes to {@code failed}. Any other fault is a bug, and is thrown on the JavaFX thread. */
    public static <T> void await(CompletableFuture<T> outcome, Consumer<T> done, Consumer<Message> failed) {
        outcome.thenAccept(result -> Platform.runLater(() -> done.accept(result)))
                .exceptionally(error -> {
                    Platform.runLater(() -> {
                        if (!(error.getCause() instanceof BadInputException bad)) {
                            throw new IllegalStateException(error);
                        }
                        failed.accept(bad.reason());
                    });
                    return null;
                });
    }
}
