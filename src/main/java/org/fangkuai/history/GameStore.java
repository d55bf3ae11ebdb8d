package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The finished games in a data folder. The replay files are the source of truth, and the history database is an index
 * that follows them. Apart from {@link #write}, this class is not thread-safe.
 */
public final class GameStore implements AutoCloseable {
    /** An operation on the history. It may be run again if the database fails. */
    @FunctionalInterface
    public interface Use<T> {
        T with(History history) throws SQLException, IOException;
    }

    private final Path folder;
    private final ReplayFolder replays;
    private final HistoryFile database;

    public GameStore(Path dataFolder, Consumer<Message> problems) {
        this(dataFolder, problems, History.BUSY_MILLIS);
    }

    GameStore(Path dataFolder, Consumer<Message> problems, int busyMillis) {
        folder = dataFolder;
        replays = new ReplayFolder(dataFolder.resolve("replays"), problems);
        database = new HistoryFile(dataFolder.resolve("history.db"), replays, problems, busyMillis);
    }

    public Path fileOf(HistoryEntry game) {
        return replays.fileOf(game.file());
    }

    ReplayFolder replays() {
        return replays;
    }

    boolean has(Replay replay) {
        return Files.exists(replays.fileOf(ReplayFiles.nameOf(replay)));
    }

    /**
     * Writes a replay file, which is safely on disk when this returns. It does not touch the history, so any thread may
     * call it.
     */
    public HistoryEntry write(Replay replay) throws IOException {
        replays.keep(replay);
        replays.writeAll();
        return HistoryEntry.of(replay, ReplayFiles.nameOf(replay));
    }

    public HistoryEntry index(HistoryEntry game) throws IOException {
        return use(index -> {
            index.add(List.of(game));
            return game;
        });
    }

    /** Takes note of replay files that have come or gone, and returns whether there were any. */
    public boolean followReplays() throws IOException {
        return use(index -> replays.update(index, Map.of()));
    }

    /** Reads a game's replay. If the file is gone, damaged or holds another game, the history is corrected. */
    public Replay replayOf(HistoryEntry game) throws IOException {
        Replay replay;
        try {
            replay = replays.read(game.file());
        } catch (IOException | BadInputException error) {
            followReplays();
            throw error;
        }
        if (!game.isSameGameAs(HistoryEntry.of(replay, game.file()))) {
            use(index -> {
                index.remove(List.of(game.info().id()));
                return replays.update(index, Map.of());
            });
        }
        return replay;
    }

    /**
     * Deletes games with their reviews. Every copy of a replay and any autosave go first, because a leftover file would
     * bring the game back.
     */
    public void delete(List<HistoryEntry> games) throws IOException {
        List<HistoryEntry> copies = replays.notIn(use(History::idsByFile).keySet());
        for (HistoryEntry game : games) {
            for (HistoryEntry copy : copies) {
                if (copy.isSameGameAs(game)) {
                    replays.delete(copy.file());
                }
            }
            AutosaveFile.deleteOf(folder, fileOf(game));
            replays.delete(game.file());
            use(index -> {
                index.remove(List.of(game.info().id()));
                index.reviews().forget(game.info().id());
                return game;
            });
        }
    }

    public <T> T use(Use<T> use) throws IOException {
        return database.use(use);
    }

    @Override
    public void close() throws IOException {
        database.close();
    }
}
