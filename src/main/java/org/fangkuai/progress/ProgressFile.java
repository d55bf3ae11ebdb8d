package org.fangkuai.progress;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.learn.Progress;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The player's progress, as a file with a line for each entry. Lines are only ever appended, each in one write that is
 * forced to disk, so a kill loses none that was saved and two copies of the game need no lock.
 */
public final class ProgressFile implements AutoCloseable {
    /** This is about half a million entries. */
    private static final int MAX_MEGABYTES = 64;

    private final Path file;
    private final Consumer<Message> problems;
    private final Queue<ProgressEntry> unsaved = new ConcurrentLinkedQueue<>();
    private final Set<Message> reported = new HashSet<>();

    /** Each problem is reported once, on the thread that met it. */
    public ProgressFile(Path dataFolder, Consumer<Message> problems) {
        file = dataFolder.resolve("progress.jsonl");
        this.problems = problems;
    }

    /** Adds an entry without waiting for the disk. It is written by the next {@link #sync} or by {@link #close}. */
    public void add(ProgressEntry entry) {
        unsaved.add(entry);
    }

    /**
     * Writes what was added, and then reads the file, which another copy of the game may have added to. Entries that
     * could not be written count too, and are tried again next time.
     */
    public synchronized Progress sync() {
        writeUnsaved();
        List<ProgressEntry> entries = read();
        entries.addAll(unsaved);
        return new Progress(entries);
    }

    @Override
    public synchronized void close() {
        writeUnsaved();
    }

    private List<String> lines() {
        try {
            byte[] bytes =
                    Files.exists(file) ? IoErrors.attempt(() -> IoErrors.readAtMost(file, MAX_MEGABYTES)) : new byte[0];
            return new String(bytes, StandardCharsets.UTF_8)
                    .replace("\uFEFF", "")
                    .lines()
                    .toList();
        } catch (BadInputException unreadable) {
            report(Message.of("progress.unreadable", file.toString(), unreadable.reason()));
            return List.of();
        }
    }

    private List<ProgressEntry> read() {
        List<String> lines = lines();
        List<ProgressEntry> entries = new ArrayList<>();
        List<Message> damage = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index).strip();
            try {
                ProgressJson.read(line).ifPresent(entries::add);
            } catch (BadInputException unusable) {
                // A line that a power cut or a full disk left unfinished was never saved, so it is no damage.
                if (line.endsWith("}")) {
                    damage.add(Message.of("progress.damaged", file.toString(), index + 1, unusable.reason()));
                }
            }
        }
        damage.stream().findFirst().ifPresent(this::report);
        return entries;
    }

    private void writeUnsaved() {
        try {
            for (ProgressEntry entry = unsaved.peek(); entry != null; entry = unsaved.peek()) {
                AtomicFiles.appendLine(file, ProgressJson.write(entry));
                unsaved.remove();
            }
        } catch (IOException e) {
            report(Message.of("progress.unsaved", IoErrors.reason(e)));
        }
    }

    private void report(Message problem) {
        if (reported.add(problem)) {
            problems.accept(problem);
        }
    }
}
