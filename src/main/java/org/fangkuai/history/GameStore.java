package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The finished games in a data folder. The replay files are the source of truth, and the history database is an index
 * that follows them. Apart from {@link #write} and {@link #setPlayer}, this class is not thread-safe.
 */
public final class GameStore implements AutoCloseable {
    /** An operation on the history. It may be run again if the database fails. */
    @FunctionalInterface
    public interface Use<T> {
        T with(History history) throws SQLException, IOException;
    }

    private final Path folder;
    private final ReplayFolder replays;
    private final ImportFolder imports;
    private final HistoryFile database;
    private volatile String player = "";

    public GameStore(Path dataFolder, Consumer<Message> problems) {
        this(dataFolder, problems, History.BUSY_MILLIS);
    }

    GameStore(Path dataFolder, Consumer<Message> problems, int busyMillis) {
        folder = dataFolder;
        replays = new ReplayFolder(dataFolder.resolve("replays"), problems);
        imports = new ImportFolder(dataFolder.resolve(HistoryEntry.IMPORTS), problems);
        database = new HistoryFile(dataFolder.resolve("history.db"), replays, imports, problems, busyMillis);
    }

    /** Sets the name by which the player's own games are told from the others in an imported match. */
    public void setPlayer(String name) {
        player = name;
    }

    public Path fileOf(HistoryEntry game) {
        return game.isImported() ? imports.fileOf(game.file()) : replays.fileOf(game.file());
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

    /** Writes an imported file, as {@link #write(Replay)} writes a replay. */
    public ImportedFile write(ImportedFile file) throws IOException {
        imports.write(file);
        return file;
    }

    public HistoryEntry index(HistoryEntry game) throws IOException {
        return index(List.of(game)).get(0);
    }

    /** Indexes a file that has been written. If another stored file already has all its games, it is deleted again. */
    public List<HistoryEntry> index(ImportedFile file) throws IOException {
        String name = HistoryEntry.IMPORTS + file.name();
        index(file.entries());
        if (use(index -> index.idsIn(name)).isEmpty()) {
            Files.deleteIfExists(imports.fileOf(name));
        }
        return file.entries();
    }

    private List<HistoryEntry> index(List<HistoryEntry> games) throws IOException {
        return use(index -> {
            index.add(games);
            return games;
        });
    }

    /** Takes note of replay files that have come or gone, and returns whether there were any. */
    public boolean followReplays() throws IOException {
        return use(index -> {
            boolean changed = replays.update(index, Map.of());
            return imports.update(index) || changed;
        });
    }

    /** Reads any stored game. In an imported round, the game's player has the first seat. */
    public GameRecord recordOf(HistoryEntry game) throws IOException {
        return game.isImported() ? importOf(game).find(game.info().id()).orElseThrow() : replayOf(game);
    }

    /** Reads the file of an imported game. If it is gone, damaged or lacks the game, the history is corrected. */
    public ImportedFile importOf(HistoryEntry game) throws IOException {
        try {
            ImportedFile file = imports.read(game.file());
            if (file.find(game.info().id()).isEmpty()) {
                throw new BadInputException("error.import.changed");
            }
            return file;
        } catch (IOException | BadInputException error) {
            use(index -> {
                index.remove(index.idsIn(game.file()));
                return imports.update(index);
            });
            throw error;
        }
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

    /** Reads the match that a game is a round of, wherever it was played. */
    public ReplayFile matchOf(HistoryEntry game) throws IOException {
        if (game.isImported()) {
            return importOf(game).games();
        }
        Replay round = replayOf(game);
        return OwnMatch.of(Stream.concat(Stream.of(round), roundsOf(OwnMatch.idOf(round)).stream())
                .toList());
    }

    /** Reads the stored rounds of a match that was played here, in their order. A round that cannot be read is left out. */
    public List<Replay> roundsOf(long match) throws IOException {
        List<Replay> rounds = new ArrayList<>();
        for (HistoryEntry round : use(index -> index.roundsOf(match))) {
            try {
                rounds.add(replays.read(round.file()));
            } catch (NoSuchFileException | BadInputException goneOrReported) {
                followReplays();
            }
        }
        return rounds;
    }

    /**
     * Deletes games with their reviews. Every copy of a replay and any autosave go first, because a leftover file would
     * bring the game back. A round takes the other rounds of its match with it.
     */
    public void delete(List<HistoryEntry> games) throws IOException {
        List<HistoryEntry> copies = replays.notIn(use(History::idsByFile).keySet());
        for (String file : games.stream()
                .filter(HistoryEntry::isImported)
                .map(HistoryEntry::file)
                .distinct()
                .toList()) {
            deleteImport(file);
        }
        for (HistoryEntry game : withTheirMatches(games)) {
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
        return database.use(history -> use.with(history.of(player)));
    }

    @Override
    public void close() throws IOException {
        database.close();
    }

    /** Returns the games that were played here, together with the other rounds of their matches. */
    private Set<HistoryEntry> withTheirMatches(List<HistoryEntry> games) throws IOException {
        Set<HistoryEntry> all = new LinkedHashSet<>(games);
        for (RoundResult round :
                games.stream().flatMap(game -> game.round().stream()).toList()) {
            all.addAll(use(index -> index.roundsOf(round.match())));
        }
        all.removeIf(HistoryEntry::isImported);
        return all;
    }

    private void deleteImport(String file) throws IOException {
        imports.delete(file, use(History::importedFilesById));
        List<Long> ids = use(index -> index.idsIn(file));
        use(index -> {
            index.remove(ids);
            for (long id : ids) {
                index.reviews().forget(id);
            }
            return ids;
        });
    }
}
