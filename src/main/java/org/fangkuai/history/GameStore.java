package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/**
 * The finished games in a data folder. The replay files are the source of truth, and the history database is an index
 * of them. A damaged database is rebuilt, and an unusable one is replaced by one in memory. Apart from {@link #write},
 * this class is not thread-safe.
 */
public final class GameStore implements AutoCloseable {
    private static final int FILES_PER_BATCH = 500;
    private static final Set<Integer> DAMAGE = Set.of(
            SQLiteErrorCode.SQLITE_CORRUPT.code, SQLiteErrorCode.SQLITE_NOTADB.code, SQLiteErrorCode.SQLITE_ERROR.code);

    /** An operation on the history. */
    @FunctionalInterface
    public interface Use<T> {
        T with(History history) throws SQLException;
    }

    private final Path folder;
    private final Path replays;
    private final Path database;
    private final Consumer<Message> problems;
    private @Nullable History history;

    public GameStore(Path dataFolder, Consumer<Message> problems) {
        this.folder = dataFolder;
        this.replays = dataFolder.resolve("replays");
        this.database = dataFolder.resolve("history.db");
        this.problems = problems;
    }

    public Path fileOf(HistoryEntry game) {
        return replays.resolve(Path.of(game.file()).getFileName());
    }

    boolean has(Replay replay) {
        return Files.exists(replays.resolve(ReplayFiles.nameOf(replay)));
    }

    /**
     * Writes a replay file, which is safely on disk when this returns. It does not touch the history, so any thread may
     * call it.
     */
    public HistoryEntry write(Replay replay) throws IOException {
        HistoryEntry game = HistoryEntry.of(replay, ReplayFiles.nameOf(replay));
        ReplayFiles.write(fileOf(game), replay);
        return game;
    }

    public HistoryEntry index(HistoryEntry game) throws IOException {
        return use(index -> {
            index.add(List.of(game));
            return game;
        });
    }

    /** A replay that turns out to be damaged is set aside. */
    public Replay replayOf(HistoryEntry game) throws IOException {
        try {
            return ReplayFiles.read(fileOf(game));
        } catch (BadInputException error) {
            problems.accept(ReplayFiles.handleUnreadable(fileOf(game), error));
            throw error;
        }
    }

    /** Deletes the replay file before the history entry, because a leftover file would be indexed again. */
    public void delete(HistoryEntry game) throws IOException {
        Files.deleteIfExists(fileOf(game));
        use(index -> {
            index.remove(game);
            return game;
        });
    }

    public <T> T use(Use<T> use) throws IOException {
        try {
            return use.with(history == null ? adopt(onDisk()) : history);
        } catch (SQLException error) {
            return useAnother(
                    use, DAMAGE.contains(error.getErrorCode()), Message.verbatim(String.valueOf(error.getMessage())));
        } catch (IOException error) {
            return useAnother(use, false, IoErrors.reason(error));
        } catch (BadInputException newer) {
            return useAnother(use, false, newer.reason());
        }
    }

    @Override
    public void close() throws IOException {
        try {
            if (history != null) {
                history.close();
            }
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        } finally {
            history = null;
        }
    }

    private <T> T useAnother(Use<T> use, boolean damaged, Message reason) throws IOException {
        close();
        if (damaged) {
            try {
                problems.accept(Message.of("history.setAside", setAside().toString()));
                return use.with(adopt(onDisk()));
            } catch (SQLException | IOException stillUnusable) {
                close();
            }
        }
        try {
            problems.accept(Message.of("history.inMemory", database.toString(), reason));
            return use.with(adopt(History.inMemory()));
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Renames the damaged database and its SQLite journal. SQLite would apply a leftover journal to the new database.
     */
    private Path setAside() throws IOException {
        Path journal = database.resolveSibling(database.getFileName() + "-journal");
        if (Files.exists(journal)) {
            AtomicFiles.setAside(journal);
        }
        return AtomicFiles.setAside(database);
    }

    private History onDisk() throws IOException, SQLException {
        AtomicFiles.makeFolder(folder);
        return History.open(database);
    }

    /**
     * Makes this index the current history, and adds the replays that it lacks: after a crash or a rebuild, or when
     * files were copied in.
     */
    private History adopt(History index) throws IOException, SQLException {
        history = index;
        Set<String> known = index.files();
        List<HistoryEntry> batch = new ArrayList<>();
        for (String name : ReplayFiles.namesIn(replays)) {
            if (!known.contains(name) && ReplayFiles.hasReplayExtension(Path.of(name))) {
                summarise(name).ifPresent(batch::add);
            }
            if (batch.size() == FILES_PER_BATCH) {
                index.add(batch);
                batch.clear();
            }
        }
        if (!batch.isEmpty()) {
            index.add(batch);
        }
        return index;
    }

    private Optional<HistoryEntry> summarise(String name) {
        Path file = replays.resolve(name);
        try {
            try {
                return Optional.of(HistoryEntry.of(ReplayFiles.read(file), name));
            } catch (BadInputException error) {
                problems.accept(ReplayFiles.handleUnreadable(file, error));
            }
        } catch (IOException e) {
            problems.accept(Message.of("replay.leftAlone", file.toString(), IoErrors.reason(e)));
        }
        return Optional.empty();
    }
}
