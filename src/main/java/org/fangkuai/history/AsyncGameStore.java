package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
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
 * rebuild or a query never delays a save. A failed save is reported and retried later, and until then
 * the game is read from memory.
 */
public final class AsyncGameStore implements AutoCloseable {
    private static final long CLOSING_SECONDS = 20;

    /** How long closing waits for indexing. Games that are not indexed by then are added at the next start. */
    private static final long INDEXING_SECONDS = 3;

    /** How long a disk may take before the games that it has not written count as unsaved. */
    private static final long PATIENCE_SECONDS = 5;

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

    /** The latest state of the game in progress, unless the autosave has it. */
    private final AtomicReference<@Nullable Replay> unsavedProgress = new AtomicReference<>();

    private volatile Message lastFailure = Message.of("error.file.slow");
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
        Summary summary = replay.summary();
        if (summary == null) {
            unsavedProgress.set(replay);
            saveThread.execute(() -> updateAutosave(replay));
            return;
        }
        boolean kept = summary.pieces() > 0;
        if (kept) {
            store.replays().keep(replay);
        }
        unsavedProgress.updateAndGet(
                progress -> progress != null && progress.info().equals(replay.info()) ? null : progress);
        saveThread.execute(() -> {
            if (writeFinished() || !kept) {
                deleteAutosave(replay);
            }
            if (kept) {
                HistoryEntry game = HistoryEntry.of(replay, ReplayFiles.nameOf(replay));
                historyThread.execute(() -> runAndReport(() -> store.index(game)));
            }
        });
    }

    /** Stores an imported file once, however often it is given. A failure fails the answer, and is not retried. */
    public CompletableFuture<List<HistoryEntry>> keep(ImportedFile file) {
        CompletableFuture<ImportedFile> written =
                CompletableFuture.supplyAsync(() -> IoErrors.attempt(() -> store.write(file)), saveThread);
        return submit(stored -> stored.index(written.join()));
    }

    /** See {@link GameStore#setPlayer}. */
    public void setPlayer(String name) {
        store.setPlayer(name);
    }

    /** Whether every game is on disk as it was last given to {@link #save}. */
    public boolean isAllSaved() {
        return unsavedProgress.get() == null && store.replays().unsaved().isEmpty();
    }

    /** Tries once more to write everything, and answers with the games that are still not on disk, if there are any. */
    public CompletableFuture<Optional<UnsavedGames>> saveAll() {
        return CompletableFuture.runAsync(retry(), saveThread)
                .completeOnTimeout(null, PATIENCE_SECONDS, TimeUnit.SECONDS)
                .thenApplyAsync(tried -> unsaved());
    }

    /** Returns the games that are not on disk. This replays the game in progress, which can take a while. */
    public Optional<UnsavedGames> unsaved() {
        List<Replay> games = new ArrayList<>(store.replays().unsaved());
        Optional.ofNullable(unsavedProgress.get())
                .map(Recorder::resume)
                .filter(game -> game.snapshot().counters().pieces() > 0)
                .ifPresent(game -> games.add(game.finalReplay()));
        return games.isEmpty() ? Optional.empty() : Optional.of(new UnsavedGames(games, lastFailure));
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
        saveThread.execute(retry());
        saveThread.execute(() -> runAndReport(this::closeAutosave));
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
            unsavedProgress.compareAndSet(partialReplay, null);
        } catch (IOException e) {
            lastFailure = IoErrors.reason(e);
            OptionalLong game = OptionalLong.of(partialReplay.info().id());
            if (!game.equals(warnedOf)) {
                warnedOf = game;
                report(e);
            }
        }
    }

    /** The game in progress is taken as it is now, so that its states reach the autosave in their order. */
    private Runnable retry() {
        Optional<Replay> progress = Optional.ofNullable(unsavedProgress.get());
        return () -> {
            writeFinished();
            progress.filter(game -> game.equals(unsavedProgress.get())).ifPresent(this::updateAutosave);
        };
    }

    private boolean writeFinished() {
        try {
            store.replays().writeAll();
            return true;
        } catch (IOException e) {
            lastFailure = IoErrors.reason(e);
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
