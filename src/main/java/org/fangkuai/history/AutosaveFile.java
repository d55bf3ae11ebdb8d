package org.fangkuai.history;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * The file of an unfinished game. It is only appended to, so a crash can damage only its last chunk. It is locked while
 * open, so that a second copy of the program cannot take it.
 */
public final class AutosaveFile implements AutoCloseable {
    private static final String FOLDER = "unfinished";
    private static final String SUFFIX = ".part";

    private final Path file;
    private final FileChannel channel;
    private Replay written;
    private long size;

    private AutosaveFile(Path file, FileChannel channel, Replay written, long size) {
        this.file = file;
        this.channel = channel;
        this.written = written;
        this.size = size;
    }

    public static AutosaveFile begin(Path dataFolder, Replay replay) throws IOException {
        Path file = dataFolder.resolve(FOLDER).resolve(ReplayFiles.nameOf(replay) + SUFFIX);
        byte[] content = ReplayFormat.write(replay);
        AtomicFiles.replace(file, content);
        return new AutosaveFile(
                file, lock(file).orElseThrow(() -> new AccessDeniedException(file.toString())), replay, content.length);
    }

    /**
     * Opens the newest unfinished game that no other copy of the program has open. An autosave is deleted if its
     * finished game was saved just before a crash.
     */
    public static Optional<AutosaveFile> claim(Path dataFolder, GameStore store, Consumer<Message> problems)
            throws IOException {
        List<String> names = new ArrayList<>(ReplayFiles.namesIn(dataFolder.resolve(FOLDER)));
        names.removeIf(name -> !name.endsWith(SUFFIX));
        Collections.reverse(names);
        for (String name : names) {
            Optional<AutosaveFile> autosave = open(dataFolder.resolve(FOLDER).resolve(name), problems);
            if (autosave.isPresent() && store.has(autosave.get().written)) {
                autosave.get().delete();
            } else if (autosave.isPresent()) {
                return autosave;
            }
        }
        return Optional.empty();
    }

    /** Deletes the autosave that a finished game has left behind, if there is one. */
    static void deleteOf(Path dataFolder, Path replayFile) throws IOException {
        Path file = dataFolder.resolve(FOLDER).resolve(replayFile.getFileName() + SUFFIX);
        if (Files.exists(file)) {
            Files.deleteIfExists(file);
        }
    }

    public Replay replay() {
        return written;
    }

    public boolean isOf(Replay replay) {
        return written.info().id() == replay.info().id();
    }

    /**
     * Appends what has happened since the last write. After a failure, the next call overwrites any partly written
     * data.
     */
    public void extendTo(Replay later) throws IOException {
        ByteBuffer more = ByteBuffer.wrap(ReplayFormat.writeSince(written, later));
        channel.truncate(size).position(size);
        while (more.hasRemaining()) {
            channel.write(more);
        }
        channel.force(false);
        size += more.capacity();
        written = later;
    }

    public void delete() throws IOException {
        try (channel) {
            Files.deleteIfExists(file);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    /**
     * The file is read through the locked channel, because on some systems closing any other channel would release the
     * lock.
     */
    private static Optional<AutosaveFile> open(Path file, Consumer<Message> problems) throws IOException {
        Optional<FileChannel> locked = lock(file);
        if (locked.isEmpty()) {
            return Optional.empty();
        }
        FileChannel channel = locked.get();
        try {
            ReplayFormat.Recovered salvage =
                    ReplayFormat.salvage(Channels.newInputStream(channel).readNBytes(Replay.MAX_MEGABYTES << 20));
            return Optional.of(new AutosaveFile(file, channel, salvage.replay(), salvage.bytes()));
        } catch (BadInputException error) {
            channel.close();
            problems.accept(ReplayFiles.handleUnreadable(file, error));
            return Optional.empty();
        }
    }

    private static Optional<FileChannel> lock(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE);
        boolean ours;
        try {
            ours = channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            ours = false;
        }
        if (!ours) {
            channel.close();
        }
        return ours ? Optional.of(channel) : Optional.empty();
    }
}
