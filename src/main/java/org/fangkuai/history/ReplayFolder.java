package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.fangkuai.io.IoErrors;
import org.fangkuai.replay.Replay;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The replays of finished games, by file name. A game that has not been written yet is kept in memory, and counts as if
 * its file were there.
 */
final class ReplayFolder {
    private static final int FILES_PER_BATCH = 500;

    private final Path folder;
    private final Consumer<Message> problems;
    private final Map<String, Replay> unsaved = new ConcurrentSkipListMap<>();

    /** The folder is read again and again, but each problem is reported only once. */
    private final Set<Message> reported = new HashSet<>();

    ReplayFolder(Path folder, Consumer<Message> problems) {
        this.folder = folder;
        this.problems = problems;
    }

    Path fileOf(String name) {
        return folder.resolve(Path.of(name).getFileName());
    }

    /** Keeps a game until {@link #writeAll} succeeds. Any thread may call this. */
    void keep(Replay replay) {
        unsaved.put(ReplayFiles.nameOf(replay), replay);
    }

    /** Any thread may call this. */
    List<Replay> unsaved() {
        return List.copyOf(unsaved.values());
    }

    /** Any thread may call this. It excludes {@link #delete}, so that a deleted game is not written afterwards. */
    synchronized void writeAll() throws IOException {
        for (Replay game : unsaved()) {
            String name = ReplayFiles.nameOf(game);
            ReplayFiles.write(fileOf(name), game);
            unsaved.remove(name);
        }
    }

    synchronized void delete(String name) throws IOException {
        if (Files.exists(fileOf(name))) {
            Files.deleteIfExists(fileOf(name));
        }
        unsaved.remove(name);
    }

    /** A replay that turns out to be damaged is set aside. */
    Replay read(String name) throws IOException {
        Replay kept = unsaved.get(name);
        try {
            return kept == null ? ReplayFiles.read(fileOf(name)) : kept;
        } catch (BadInputException error) {
            report(ReplayFiles.handleUnreadable(fileOf(name), error));
            throw error;
        }
    }

    /** Reads the replays that an index does not name. */
    List<HistoryEntry> notIn(Set<String> indexed) throws IOException {
        return names().stream()
                .filter(name -> !indexed.contains(name))
                .flatMap(name -> summarise(name).stream())
                .toList();
    }

    /**
     * Makes an index list exactly these games, and returns whether it had to change. A game that has several files is
     * listed once. The entries in {@code salvaged} save reading their files.
     */
    boolean update(History index, Map<String, HistoryEntry> salvaged) throws IOException, SQLException {
        // The index is read first, so that a game which another copy saves meanwhile is not taken to be gone.
        Map<String, Long> indexed = index.idsByFile();
        Set<String> names = names();
        Map<String, Long> gone = new HashMap<>(indexed);
        gone.keySet().removeAll(names);
        index.remove(gone.values());
        indexed.keySet().removeAll(gone.keySet());

        Set<Long> ids = new HashSet<>(indexed.values());
        List<HistoryEntry> batch = new ArrayList<>();
        names.removeAll(indexed.keySet());
        for (String name : names) {
            Optional.ofNullable(salvaged.get(name))
                    .or(() -> summarise(name))
                    .filter(game -> ids.add(game.info().id()))
                    .ifPresent(batch::add);
            if (batch.size() == FILES_PER_BATCH) {
                index.add(batch);
                batch.clear();
            }
        }
        index.add(batch);
        return !gone.isEmpty() || ids.size() > indexed.size();
    }

    /** The unsaved games are noted first, so that one which is being written is in at least one of the two lists. */
    private Set<String> names() throws IOException {
        List<String> inMemory = List.copyOf(unsaved.keySet());
        Set<String> names = new LinkedHashSet<>(ReplayFiles.namesIn(folder));
        names.removeIf(name -> !ReplayFiles.hasReplayExtension(Path.of(name)));
        names.addAll(inMemory);
        return names;
    }

    private Optional<HistoryEntry> summarise(String name) {
        try {
            return Optional.of(HistoryEntry.of(read(name), name));
        } catch (BadInputException | NoSuchFileException reportedOrGone) {
            return Optional.empty();
        } catch (IOException e) {
            report(Message.of("replay.leftAlone", fileOf(name).toString(), IoErrors.reason(e)));
            return Optional.empty();
        }
    }

    private void report(Message problem) {
        if (reported.add(problem)) {
            problems.accept(problem);
        }
    }
}
