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
 * The finished games of a data folder. The replay files are the truth, and the history is an index of them: a damaged
 * one is built anew, and one that cannot be used is stood in for by one in memory. It belongs to one thread.
 */
public final class GameStore implements AutoCloseable {
    private static final int FILES_PER_BATCH = 500;
    private static final Set<Integer> DAMAGE = Set.of(
            SQLiteErrorCode.SQLITE_CORRUPT.code, SQLiteErrorCode.SQLITE_NOTADB.code, SQLiteErrorCode.SQLITE_ERROR.code);

    /** Something to do with the history. */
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

    /** When this returns, the game is safe on disk. It leaves the history alone, and so any thread may call it. */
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
            problems.accept(ReplayFiles.putAway(fileOf(game), error));
            throw error;
        }
    }

    /** The file goes first, or it would bring its game back. */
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

    /** A journal left behind would be played into the new database. */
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

    /** Takes in the replays that an index lacks: after a crash, a rebuild, or when files were copied in. */
    private History adopt(History index) throws IOException, SQLException {
        history = index;
        Set<String> known = index.files();
        List<HistoryEntry> batch = new ArrayList<>();
        for (String name : ReplayFiles.namesIn(replays)) {
            if (!known.contains(name) && ReplayFiles.isNamedAsOne(Path.of(name))) {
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
                problems.accept(ReplayFiles.putAway(file, error));
            }
        } catch (IOException e) {
            problems.accept(Message.of("replay.leftAlone", file.toString(), IoErrors.reason(e)));
        }
        return Optional.empty();
    }
}
