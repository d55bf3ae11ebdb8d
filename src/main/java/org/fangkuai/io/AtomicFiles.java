package org.fangkuai.io;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.ThreadLocalRandom;

/** Ways to change files in which a crash or a full disk loses nothing. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** The file is whole afterwards, either as it was or as it should be. A link to it stays a link. */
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
        Path editable =
                folder.resolve(Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        try {
            try (FileChannel out =
                    FileChannel.open(editable, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                Channels.newOutputStream(out).write(content);
                out.force(true);
            }
            Files.move(editable, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(editable);
        }
    }

    /** A link to a folder will do. */
    public static void makeFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
    }

    /** Moves a file to a name beside it that nothing has yet, and returns that. */
    public static Path setAside(Path file) throws IOException {
        int number = 1;
        while (true) {
            try {
                return Files.move(file, file.resolveSibling(file.getFileName() + ".damaged-" + number));
            } catch (FileAlreadyExistsException taken) {
                number++;
            }
        }
    }
}
