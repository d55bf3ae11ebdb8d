package org.fangkuai.io;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Says in plain words why a file could not be used. */
public final class IoErrors {
    /** Java has no exception type for a full disk, so this matches each system's message. */
    private static final Pattern NO_SPACE = Pattern.compile("No space left|not enough space|quota exceeded");

    private static final Pattern READ_ONLY = Pattern.compile("Read-only file system|write protected");

    /** Work that may throw an {@link IOException}. */
    @FunctionalInterface
    public interface Work<T> {
        T get() throws IOException;
    }

    private IoErrors() {}

    /** Opens a file. A folder is refused here, because systems differ in when and how they report one. */
    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FolderException();
        }
        return Files.newInputStream(file);
    }

    /** Reads a whole file. A file over the limit is refused without reading the rest of it. */
    public static byte[] readAtMost(Path file, int megabytes) throws IOException {
        try (InputStream in = open(file)) {
            return readAtMost(in, megabytes);
        }
    }

    public static byte[] readAtMost(InputStream in, int megabytes) throws IOException {
        byte[] bytes = in.readNBytes(megabytes << 20);
        // A file that another program is adding to can have more bytes by now, without being too large.
        if (bytes.length == megabytes << 20 && in.read() >= 0) {
            throw new BadInputException("error.fileTooLarge", megabytes);
        }
        return bytes;
    }

    /** Runs some work, and rethrows any I/O error or invalid path as a {@link BadInputException}. */
    public static <T> T attempt(Work<T> work) {
        try {
            return work.get();
        } catch (IOException e) {
            throw new BadInputException(reason(e));
        } catch (InvalidPathException e) {
            throw new BadInputException("error.file.name");
        }
    }

    public static Message reason(IOException error) {
        if (error instanceof NoSuchFileException) {
            return Message.of("error.file.missing");
        }
        if (error instanceof AccessDeniedException) {
            return Message.of("error.file.denied");
        }
        if (error instanceof FolderException) {
            return Message.of("error.file.folder");
        }
        if (error instanceof FileAlreadyExistsException obstacle) {
            return Message.of("error.file.inTheWay", String.valueOf(obstacle.getFile()));
        }
        String reason = error instanceof FileSystemException named ? named.getReason() : error.getMessage();
        if (reason != null && NO_SPACE.matcher(reason).find()) {
            return Message.of("error.file.full");
        }
        if (reason != null && READ_ONLY.matcher(reason).find()) {
            return Message.of("error.file.readOnly");
        }
        return reason == null ? Message.of("error.file.other") : Message.verbatim(reason);
    }

    static final class FolderException extends IOException {
        private static final long serialVersionUID = 1L;
    }
}
