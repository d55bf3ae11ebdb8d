package org.fangkuai.storage;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Ways to change files in which a crash or a full disk loses nothing. */
final class SafeFiles {
    private SafeFiles() {}

    /** The file is whole afterwards, either as it was or as it should be. A link to it stays a link. */
    static void replace(Path file, byte[] content) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        Path folder = requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        Path draft = Files.createTempFile(folder, target.getFileName().toString(), ".tmp");
        try {
            Files.write(draft, content, StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Moves a file to a name beside it that nothing has yet, and returns that. */
    static Path setAside(Path file) throws IOException {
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
