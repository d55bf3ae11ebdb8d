package org.fangkuai.ui.kit;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.fangkuai.storage.FileFaults;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Runs disk work off the JavaFX thread, and brings its outcome back. */
public final class Chores {
    /** Work that may fail through the disk, or with a {@link BadInputException}. */
    @FunctionalInterface
    public interface Work<T> {
        T get() throws IOException;
    }

    private final Executor background;

    Chores(Executor background) {
        this.background = background;
    }

    public <T> void run(Work<T> work, Consumer<T> done, Consumer<Message> failed) {
        background.execute(() -> Platform.runLater(outcome(work, done, failed)));
    }

    private static <T> Runnable outcome(Work<T> work, Consumer<T> done, Consumer<Message> failed) {
        try {
            T result = work.get();
            return () -> done.accept(result);
        } catch (IOException e) {
            return () -> failed.accept(FileFaults.reason(e));
        } catch (InvalidPathException e) {
            return () -> failed.accept(Message.of("error.file.name"));
        } catch (BadInputException e) {
            return () -> failed.accept(e.reason());
        }
    }
}
