package org.fangkuai.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Changes files so that a crash or a full disk loses no data. */
public final class AtomicFiles {
    private static final Renamer RENAMER = Renamer.forSystem(System.getProperty("os.name"));

    private AtomicFiles() {}

    /**
     * Replaces a file's content atomically: afterwards the file has either all of the old content or all of the new. A
     * symbolic link to the file stays a link.
     */
    public static void replace(Path file, byte[] content) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            // A pipe or a device must be written to, and not replaced.
            Files.write(file, content);
            return;
        }
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = requireNonNull(target.getParent());
        if (Files.isDirectory(target)) {
            throw new IoErrors.FolderException();
        }
        makeFolder(folder);
        Path temporary =
                folder.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel out =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Channels.newOutputStream(out).write(content);
                out.force(true);
            }
            rename(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /**
     * Adds a line to the end of a UTF-8 file in one write, and forces it to disk. If the file ends in half a line, the
     * new one begins after a line break.
     */
    public static void appendLine(Path file, String line) throws IOException {
        makeFolder(requireNonNull(file.toAbsolutePath().getParent()));
        boolean isNew = !Files.exists(file);
        try (FileChannel out = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
            String text = (endsInLineBreak(file) ? "" : "\n") + line + "\n";
            Channels.newOutputStream(out).write(text.getBytes(StandardCharsets.UTF_8));
            out.force(true);
        }
        if (isNew) {
            syncFolderOf(file);
        }
    }

    /** Creates a folder unless it exists. A symbolic link to a folder counts as one. */
    public static void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            syncFolderOf(folder);
        }
    }

    /** Renames a damaged file to an unused name in the same folder, and returns the new path. */
    public static Path setAside(Path file) throws IOException {
        int number = 1;
        while (true) {
            try {
                return rename(file, file.resolveSibling(file.getFileName() + ".damaged-" + number));
            } catch (FileAlreadyExistsException taken) {
                number++;
            }
        }
    }

    private static boolean endsInLineBreak(Path file) throws IOException {
        try (FileChannel in = FileChannel.open(file, StandardOpenOption.READ)) {
            ByteBuffer last = ByteBuffer.allocate(1);
            return in.size() == 0 || (in.read(last, in.size() - 1) == 1 && last.get(0) == '\n');
        }
    }

    private static Path rename(Path from, Path to, CopyOption... options) throws IOException {
        Path renamed = RENAMER.run(() -> Files.move(from, to, options));
        syncFolderOf(renamed);
        return renamed;
    }

    /** Forces a file's folder to disk. Until then, a power cut can undo the file's new name. */
    private static void syncFolderOf(Path file) {
        try (FileChannel folder =
                FileChannel.open(requireNonNull(file.toAbsolutePath().getParent()), StandardOpenOption.READ)) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows and some network file systems cannot do this. The file itself is complete.
        }
    }
}
