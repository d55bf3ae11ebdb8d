package org.fangkuai.history;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a history usable. A damaged file is set aside and rebuilt. While the file is locked, full or out of reach, a
 * history in memory stands in for it, and each use tries the file again.
 */
final class HistoryFile implements AutoCloseable {
    private final Path file;
    private final ReviewBackup backup;
    private final ReplayFolder replays;
    private final ImportFolder imports;
    private final Consumer<Message> problems;
    private final int busyMillis;

    /** The changes that were made in memory, which are repeated once the file works again. */
    private final Deque<GameStore.Use<?>> pending = new ArrayDeque<>();

    /** What was rescued from a damaged file, until a new file has it. */
    private Optional<Salvage> rescued = Optional.empty();

    private @Nullable History disk;
    private @Nullable History memory;
    private boolean fromNewerVersion;

    HistoryFile(Path file, ReplayFolder replays, ImportFolder imports, Consumer<Message> problems, int busyMillis) {
        this.file = file;
        this.backup = new ReviewBackup(file.resolveSibling("reviews.bak"));
        this.replays = replays;
        this.imports = imports;
        this.problems = problems;
        this.busyMillis = busyMillis;
    }

    <T> T use(GameStore.Use<T> use) throws IOException {
        if (fromNewerVersion) {
            return useInMemory(use, Message.of("error.history.newer"));
        }
        try {
            T answer = useOnDisk(use);
            closeMemory();
            return answer;
        } catch (SQLException error) {
            return useInMemory(use, Sql.reason(error));
        } catch (IOException error) {
            return useInMemory(use, IoErrors.reason(error));
        } catch (BadInputException newer) {
            fromNewerVersion = true;
            return useInMemory(use, newer.reason());
        }
    }

    @Override
    public void close() throws IOException {
        if (!pending.isEmpty()) {
            use(history -> history);
        }
        backUp();
        try {
            closeMemory();
            closeDisk();
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private void backUp() {
        try {
            if (disk != null && disk.updates() > 0) {
                backup.write(disk.reviews());
            }
        } catch (SQLException | IOException unwritten) {
            // The history itself has the reviews, and the older backup stays.
        }
    }

    private <T> T useOnDisk(GameStore.Use<T> use) throws IOException, SQLException {
        try {
            return use.with(onDisk());
        } catch (SQLException error) {
            if (!Sql.isDamage(error)) {
                throw error;
            }
            closeDisk();
            setAside();
            return use.with(onDisk());
        }
    }

    private <T> T useInMemory(GameStore.Use<T> use, Message reason) throws IOException {
        try {
            closeDisk();
            History history = inMemory(reason);
            long before = history.updates();
            T answer = use.with(history);
            if (history.updates() > before) {
                pending.add(use);
            }
            return answer;
        } catch (SQLException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private History onDisk() throws IOException, SQLException {
        if (disk != null) {
            return disk;
        }
        AtomicFiles.makeFolder(requireNonNull(file.toAbsolutePath().getParent()));
        if (memory != null) {
            History.checkWritable(file);
        }
        if (!Files.exists(file)) {
            // The reviews and the practice of a history that was lost are in the backup.
            rescued = rescued.or(() -> Optional.of(Salvage.from(file, backup, 0)));
        }
        History history = History.open(file, busyMillis);
        disk = history;
        history.check();
        fill(history, rescued);
        rescued = Optional.empty();
        for (; !pending.isEmpty(); pending.remove()) {
            pending.element().with(history);
        }
        return history;
    }

    private History inMemory(Message reason) throws IOException, SQLException {
        if (memory != null) {
            return memory;
        }
        History history = History.inMemory();
        try {
            fill(history, rescued.or(() -> Optional.of(Salvage.from(file, backup, 0))));
        } catch (IOException | SQLException error) {
            history.close();
            throw error;
        }
        memory = history;
        problems.accept(Message.of("history.inMemory", file.toString(), reason));
        return history;
    }

    /** The reviews come first, because only the games can be found again after a crash. */
    private void fill(History history, Optional<Salvage> salvage) throws IOException, SQLException {
        if (salvage.isPresent()) {
            salvage.get().restoreReviews(history);
        }
        replays.update(history, salvage.map(Salvage::games).orElse(Map.of()));
        imports.update(history);
    }

    /** The journal is renamed too, because SQLite would apply a leftover journal to the new database. */
    private void setAside() throws IOException {
        Path journal = file.resolveSibling(file.getFileName() + "-journal");
        if (Files.exists(journal)) {
            AtomicFiles.setAside(journal);
        }
        Path damaged = AtomicFiles.setAside(file);
        rescued = rescued.or(() -> Optional.of(Salvage.from(damaged, backup, busyMillis)));
        problems.accept(Message.of("history.setAside", damaged.toString()));
    }

    private void closeDisk() throws SQLException {
        History open = disk;
        disk = null;
        if (open != null) {
            open.close();
        }
    }

    private void closeMemory() throws SQLException {
        History open = memory;
        memory = null;
        if (open != null) {
            open.close();
        }
    }
}
