package org.fangkuai.play;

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
import org.fangkuai.replay.Recorder;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.Summary;
import org.fangkuai.storage.FileFaults;
import org.fangkuai.storage.GameStore;
import org.fangkuai.storage.Journal;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;

/** The player's games, saved and searched on a thread of its own. When saving fails it says so, and tries again later. */
public final class Archive implements AutoCloseable {
    private static final long CLOSING_SECONDS = 20;

    /** Something to do with the stored games. */
    @FunctionalInterface
    public interface Task<T> {
        T with(GameStore store) throws IOException;
    }

    private final Path folder;
    private final Consumer<Message> problems;
    private final GameStore store;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(task -> new Thread(task, "archive"));
    private final Deque<Replay> unsaved = new ArrayDeque<>();
    private @Nullable Journal journal;

    /** The game whose journal has failed, so that the player is told only once. */
    private OptionalLong warnedOf = OptionalLong.empty();

    /** Problems are reported on the archive's thread. */
    public Archive(Path dataFolder, Consumer<Message> problems) {
        this.folder = dataFolder;
        this.problems = problems;
        this.store = new GameStore(dataFolder, problems);
    }

    /** Tasks run in the order in which they were given, so each sees the games that were kept before it. One that the disk fails ends in a {@link BadInputException}. */
    public <T> CompletableFuture<T> submit(Task<T> task) {
        return CompletableFuture.supplyAsync(() -> FileFaults.attempt(() -> task.with(store)), thread);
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
        return submit(games -> {
            journal = Journal.claim(folder, games, problems).orElse(null);
            return Optional.ofNullable(journal).map(Journal::replay).map(Recorder::continuing);
        });
    }

    /** Waits until all is written. */
    @Override
    public void close() {
        thread.execute(() -> {
            saveAll();
            try (store) {
                closeJournal();
            } catch (IOException e) {
                report(e);
            }
        });
        Threads.finish(thread, CLOSING_SECONDS);
    }

    private void note(Replay soFar) {
        try {
            if (journal != null && journal.isOf(soFar)) {
                journal.extendTo(soFar);
            } else {
                closeJournal();
                journal = Journal.begin(folder, soFar);
            }
        } catch (IOException e) {
            OptionalLong game = OptionalLong.of(soFar.signature().id());
            if (!game.equals(warnedOf)) {
                warnedOf = game;
                report(e);
            }
        }
    }

    private boolean saveAll() {
        try {
            for (; !unsaved.isEmpty(); unsaved.remove()) {
                store.save(unsaved.element());
            }
            return true;
        } catch (IOException e) {
            report(e);
            return false;
        }
    }

    private void release(Replay ended) {
        try {
            if (journal != null && journal.isOf(ended)) {
                Journal done = journal;
                journal = null;
                done.delete();
            }
        } catch (IOException e) {
            report(e);
        }
    }

    private void closeJournal() throws IOException {
        Journal open = journal;
        journal = null;
        if (open != null) {
            open.close();
        }
    }

    private void report(IOException fault) {
        problems.accept(Message.of("archive.unsaved", folder.toString(), FileFaults.reason(fault)));
    }
}
