package org.fangkuai.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Says in plain words why a file could not be used. */
public final class FileFaults {
    private FileFaults() {}

    /** Opens a file. A folder is refused here, since systems differ in when and how they would. */
    public static InputStream open(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new FolderException();
        }
        return Files.newInputStream(file);
    }

    /** A whole file. One beyond the limit is refused, and no more than that is read of it. */
    public static byte[] readAtMost(Path file, int megabytes) throws IOException {
        int limit = megabytes << 20;
        try (InputStream in = open(file)) {
            byte[] bytes = Files.size(file) > limit ? null : in.readNBytes(limit + 1);
            if (bytes == null || bytes.length > limit) {
                throw new BadInputException("error.fileTooLarge", megabytes);
            }
            return bytes;
        }
    }

    public static Message reason(IOException fault) {
        if (fault instanceof NoSuchFileException) {
            return Message.of("error.file.missing");
        }
        if (fault instanceof AccessDeniedException) {
            return Message.of("error.file.denied");
        }
        if (fault instanceof FolderException) {
            return Message.of("error.file.folder");
        }
        if (fault instanceof FileAlreadyExistsException obstacle) {
            return Message.of("error.file.inTheWay", String.valueOf(obstacle.getFile()));
        }
        String reason = fault instanceof FileSystemException named ? named.getReason() : fault.getMessage();
        return reason == null ? Message.of("error.file.other") : Message.verbatim(reason);
    }

    private static final class FolderException extends IOException {
        private static final long serialVersionUID = 1L;
    }
}
