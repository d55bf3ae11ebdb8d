package org.fangkuai.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import org.fangkuai.text.Version;

/**
 * The log of unexpected errors, newest last. When it exceeds a megabyte, a new file is started and one older file is
 * kept.
 */
public record ErrorLog(Path file) {
    private static final long MAX_BYTES = 1 << 20;

    public static ErrorLog in(Path dataFolder) {
        return new ErrorLog(dataFolder.resolve("errors.log"));
    }

    /**
     * Appends an error, and returns whether it could be written. A failure is not thrown, because there is nowhere left
     * to report it.
     */
    public boolean add(Throwable error, String thread, Instant when) {
        StringWriter entry = new StringWriter();
        entry.write(String.join(
                        ", ",
                        when.toString(),
                        "Fangkuai " + Version.current(),
                        "Java " + Runtime.version(),
                        System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                        thread)
                + System.lineSeparator());
        error.printStackTrace(new PrintWriter(entry));
        try {
            AtomicFiles.makeFolder(requireNonNull(file.toAbsolutePath().getParent()));
            if (Files.exists(file) && Files.size(file) > MAX_BYTES) {
                Files.move(file, file.resolveSibling("errors.old.log"), StandardCopyOption.REPLACE_EXISTING);
            }
            Files.write(
                    file,
                    (entry + System.lineSeparator()).getBytes(UTF_8),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
            return true;
        } catch (IOException e) {
            return false;
        }
    }
}
