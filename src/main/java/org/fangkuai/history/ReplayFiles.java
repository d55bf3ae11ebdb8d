package org.fangkuai.history;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Replays on disk. */
public final class ReplayFiles {
    private static final DateTimeFormatter STAMP =
            DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** The extensions of the replays that can be opened, ours and those of other programs. */
    public static final List<String> EXTENSIONS = List.of(ReplayFormat.EXTENSION, "ttr", "ttrm", "txt", "json");

    private ReplayFiles() {}

    public static Replay read(Path file) throws IOException {
        return ReplayFormat.read(IoErrors.readAtMost(file, Replay.MAX_MEGABYTES));
    }

    public static Path write(Path file, Replay replay) throws IOException {
        AtomicFiles.replace(file, ReplayFormat.write(replay));
        return file;
    }

    /** Writes the first game to a file, and the others beside it under their usual names. */
    public static Path write(Path file, List<Replay> games) throws IOException {
        write(file, games.get(0));
        for (Replay other : games.subList(1, games.size())) {
            write(file.resolveSibling(nameOf(other)), other);
        }
        return file;
    }

    /**
     * Returns a replay's file name, made of the date in UTC, the mode and the game's id. It contains nothing that a
     * player typed.
     */
    public static String nameOf(Replay replay) {
        ReplayInfo info = replay.info();
        return nameOf(info.playedAt(), replay.gameStart().setup().mode().id(), info.id(), ReplayFormat.EXTENSION);
    }

    static String nameOf(long playedAt, String mode, long id, String extension) {
        return String.format(
                Locale.ROOT, "%s-%s-%016x.%s", STAMP.format(Instant.ofEpochMilli(playedAt)), mode, id, extension);
    }

    public static boolean hasReplayExtension(Path file) {
        return hasExtension(file.toString(), Set.of(ReplayFormat.EXTENSION));
    }

    public static boolean hasExtension(String name, Collection<String> extensions) {
        return extensions.stream()
                .anyMatch(extension -> name.toLowerCase(Locale.ROOT).endsWith("." + extension));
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
