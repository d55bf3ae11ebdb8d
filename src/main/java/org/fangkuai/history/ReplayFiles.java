package org.fangkuai.history;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Replays on disk. */
public final class ReplayFiles {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private ReplayFiles() {}

    public static Replay read(Path file) throws IOException {
        return ReplayFormat.read(IoErrors.readAtMost(file, Replay.MAX_MEGABYTES));
    }

    public static Path write(Path file, Replay replay) throws IOException {
        AtomicFiles.replace(file, ReplayFormat.write(replay));
        return file;
    }

    /**
     * Returns a replay's file name, made of the date in UTC, the mode and the game's id. It contains nothing that a
     * player typed.
     */
    public static String nameOf(Replay replay) {
        return String.format(
                Locale.ROOT,
                "%s-%s-%016x.%s",
                STAMP.format(Instant.ofEpochMilli(replay.info().playedAt())),
                replay.gameStart().setup().mode().id(),
                replay.info().id(),
                ReplayFormat.EXTENSION);
    }

    public static boolean hasReplayExtension(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith("." + ReplayFormat.EXTENSION);
    }

    /** Returns the sorted file names in a folder, or none if the folder does not exist. */
    static List<String> namesIn(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /**
     * Renames an unreadable file, unless it is only from a newer version, and returns a message that says what
     * happened.
     */
    static Message handleUnreadable(Path file, BadInputException error) throws IOException {
        return ReplayFormat.isFromNewerVersion(error)
                ? Message.of("replay.leftAlone", file.toString(), error.reason())
                : Message.of(
                        "replay.setAside",
                        error.reason(),
                        AtomicFiles.setAside(file).toString());
    }
}
