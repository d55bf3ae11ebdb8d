package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import org.fangkuai.io.IoErrors;
import org.fangkuai.io.Threads;
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Summary;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Stores the player's games in the background. One thread saves the replays and another uses the history, so that a
 * rebuild or a query never delays a save. A failed save is reported, and retried later.
 */
public final class AsyncGameStore implements AutoCloseable {
    private static final long CLOSING_SECONDS = 20;

    /** How long closing waits for indexing. Games that are not indexed by then are added at the next start. */
    private static final long INDEXING_SECONDS = 3;

    @FunctionalInterface
    private interface IoAction {
        void run() throws IOException;
    }

    /** A task that uses the stored games. */
    @FunctionalInterface
    public interface Task<T> {
        T with(GameStore store) throws IOException;
    }

    private final Path folder;
    private final Consumer<Message> problems;
    private final GameStore store;
    private final ExecutorService saveThread = Executors.newSingleThreadExecutor(task -> new Thread(task, "archive"));
    private final ExecutorService historyThread =
            Executors.newSingleThreadExecutor(task -> new Thread(task, "history"));
    private final Deque<Replay> unsaved = new ArrayDeque<>();
    private @Nullable AutosaveFile autosave;

    /** The id of the game whose autosave has failed, so that the player is told only once. */
    private OptionalLong warnedOf = OptionalLong.empty();

    /** Problems are reported on this store's background threads. */
    public AsyncGameStore(Path dataFolder, Consumer<Message> problems) {
        this.folder = dataFolder;
        this.problems = problems;
        this.store = new GameStore(dataFolder, problems);
    }

    /**
     * Runs a task in the background. Tasks run in the order of submission, so each sees the games that were kept before
     * it. An I/O error fails the task with a {@link BadInputException}.
     */
    public <T> CompletableFuture<T> submit(Task<T> task) {
        CompletableFuture<Void> earlierSavesDone = new CompletableFuture<>();
        CompletableFuture<T> outcome =
                earlierSavesDone.thenApplyAsync(ready -> IoErrors.attempt(() -> task.with(store)), historyThread);
        saveThread.execute(() -> earlierSavesDone.complete(null));
        return outcome;
    }

    /**
     * Saves a finished game, or autosaves an unfinished one. A game that ends before any piece has locked leaves no
     * file.
     */
    public void save(Replay replay) {
        saveThread.execute(() -> {
            Summary summary = replay.summary();
            if (summary == null) {
                updateAutosave(replay);
                return;
            }
            if (summary.pieces() > 0) {
                unsaved.add(replay);
            }
            if (saveAll() || summary.pieces() == 0) {
                deleteAutosave(replay);
            }
        });
    }

    /** The game that was left unfinished, if there is one, played up to where it stopped. */
    public CompletableFuture<Optional<Recorder>> claimUnfinished() {
        return CompletableFuture.supplyAsync(
                () -> IoErrors.attempt(() -> {
                    autosave = AutosaveFile.claim(folder, store, problems).orElse(null);
                    return Optional.ofNullable(autosave)
                            .map(AutosaveFile::replay)
                            .map(Recorder::resume);
                }),
                saveThread);
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        saveThread.execute(() -> {
            saveAll();
            runAndReport(this::closeAutosave);
        });
        Threads.finish(saveThread, CLOSING_SECONDS);
        historyThread.execute(() -> runAndReport(store::close));
        Threads.finish(historyThread, INDEXING_SECONDS);
    }

    private void updateAutosave(Replay partialReplay) {
        try {
            if (autosave != null && autosave.isOf(partialReplay)) {
                autosave.extendTo(partialReplay);
            } else {
                closeAutosave();
                autosave = AutosaveFile.begin(folder, partialReplay);
            }
        } catch (IOException e) {
            OptionalLong game = OptionalLong.of(partialReplay.info().id());
            if (!game.equals(warnedOf)) {
                warnedOf = game;
                report(e);
            }
        }
    }

    private boolean saveAll() {
        try {
            for (; !unsaved.isEmpty(); unsaved.remove()) {
                HistoryEntry saved = store.write(unsaved.element());
                historyThread.execute(() -> runAndReport(() -> store.index(saved)));
            }
            return true;
        } catch (IOException e) {
            report(e);
            return false;
        }
    }

    private void deleteAutosave(Replay ended) {
        if (autosave != null && autosave.isOf(ended)) {
            runAndReport(autosave::delete);
            autosave = null;
        }
    }

    private void runAndReport(IoAction action) {
        try {
            action.run();
        } catch (IOException e) {
            report(e);
        }
    }

    private void closeAutosave() throws IOException {
        AutosaveFile open = autosave;
        autosave = null;
        if (open != null) {
            open.close();
        }
    }

    private void report(IOException error) {
        problems.accept(Message.of("archive.unsaved", folder.toString(), IoErrors.reason(error)));
    }
}
