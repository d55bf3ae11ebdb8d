package org.fangkuai.io;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.LongConsumer;

/**
 * Repeats a rename that is refused. Windows refuses one while a virus scanner or a backup program has the file open,
 * which usually lasts only a moment.
 *
 * @param pause waits for a number of milliseconds
 */
record Renamer(int retries, LongConsumer pause) {
    private static final int WINDOWS_RETRIES = 7;
    private static final long FIRST_PAUSE_MILLIS = 10;

    static Renamer forSystem(String system) {
        return new Renamer(
                system.startsWith("Windows") ? WINDOWS_RETRIES : 0,
                millis -> LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis)));
    }

    Path run(IoErrors.Work<Path> rename) throws IOException {
        for (int retry = 0; retry < retries; retry++) {
            try {
                return rename.get();
            } catch (FileSystemException error) {
                // A sharing violation has no exception type of its own.
                if (!(error instanceof AccessDeniedException) && error.getClass() != FileSystemException.class) {
                    throw error;
                }
                pause.accept(FIRST_PAUSE_MILLIS << retry);
            }
        }
        return rename.get();
    }
}
