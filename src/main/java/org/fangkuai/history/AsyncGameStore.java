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

/** The player's games. One thread saves them and another keeps their history, so that no rebuild or search delays a save. When saving fails it says so, and tries again later. */
public final class AsyncGameStore implements AutoCloseable {
    private static final long CLOSING_SECONDS = 20;

    /** What is not indexed by then is taken in at the next start. */
    private static final long INDEXING_SECONDS = 3;

    @FunctionalInterface
    private interface Chore {
        void run() throws IOException;
    }

    /** Something to do with the stored games. */
    @FunctionalInterface
    public interface Task<T> {
        T with(GameStore store) throws IOException;
    }

    private final Path folder;
    private final Consumer<Message> problems;
    private final GameStore store;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "archive"));
    private final ExecutorService historian = Executors.newSingleThreadExecutor(task -> new Thread(task, "history"));
    private final Deque<Replay> unsaved = new ArrayDeque<>();
    private @Nullable AutosaveFile journal;

    /** The game whose journal has failed, so that the player is told only once. */
    private OptionalLong warnedOf = OptionalLong.empty();

    /** Problems are reported on the archive's threads. */
    public AsyncGameStore(Path dataFolder, Consumer<Message> problems) {
        this.folder = dataFolder;
        this.problems = problems;
        this.store = new GameStore(dataFolder, problems);
    }

    /** Tasks run in the order in which they were given, so each sees the games that were kept before it. One that the disk fails ends in a {@link BadInputException}. */
    public <T> CompletableFuture<T> submit(Task<T> task) {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        CompletableFuture<T> outcome =
                turn.thenApplyAsync(ready -> IoErrors.attempt(() -> task.with(store)), historian);
        thread.execute(() -> turn.complete(null));
        return outcome;
    }

    /** A game in which no piece locked leaves nothing behind. */
    public void keep(Replay replay) {
        thread.execute(() -> {
            Summary summary = replay.summary();
            if (summary == null) {
                note(replay);
                return;
            }
            if (summary.pieces() > 0) {
                unsaved.add(replay);
            }
            if (saveAll() || summary.pieces() == 0) {
                release(replay);
            }
        });
    }

    /** The game that was left unfinished, if there is one, played up to where it stopped. */
    public CompletableFuture<Optional<Recorder>> claimUnfinished() {
        return CompletableFuture.supplyAsync(
                () -> IoErrors.attempt(() -> {
                    journal = AutosaveFile.claim(folder, store, problems).orElse(null);
                    return Optional.ofNullable(journal)
                            .map(AutosaveFile::replay)
                            .map(Recorder::continuing);
                }),
                thread);
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        thread.execute(() -> {
            saveAll();
            reporting(this::closeJournal);
        });
        Threads.finish(thread, CLOSING_SECONDS);
        historian.execute(() -> reporting(store::close));
        Threads.finish(historian, INDEXING_SECONDS);
    }

    private void note(Replay soFar) {
        try {
            if (journal != null && journal.isOf(soFar)) {
                journal.extendTo(soFar);
            } else {
                closeJournal();
                journal = AutosaveFile.begin(folder, soFar);
            }
        } catch (IOException e) {
            OptionalLong game = OptionalLong.of(soFar.info().id());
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
                historian.execute(() -> reporting(() -> store.index(saved)));
            }
            return true;
        } catch (IOException e) {
            report(e);
            return false;
        }
    }

    private void release(Replay ended) {
        if (journal != null && journal.isOf(ended)) {
            reporting(journal::delete);
            journal = null;
        }
    }

    private void reporting(Chore chore) {
        try {
            chore.run();
        } catch (IOException e) {
            report(e);
        }
    }

    private void closeJournal() throws IOException {
        AutosaveFile open = journal;
        journal = null;
        if (open != null) {
            open.close();
        }
    }

    private void report(IOException error) {
        problems.accept(Message.of("archive.unsaved", folder.toString(), IoErrors.reason(error)));
    }
}
