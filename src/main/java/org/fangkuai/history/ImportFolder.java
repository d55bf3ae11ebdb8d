package org.fangkuai.history;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.fangkuai.exchange.ReplayReader;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;

/** The original files of imported games. One file has all the games of a match. */
final class ImportFolder {
    private final Path folder;
    private final Consumer<Message> problems;

    /** The folder is read again and again, but each problem is reported only once. */
    private final Set<Message> reported = new HashSet<>();

    /** The rounds of a match are usually wanted one after another, and each reading simulates all of them. */
    private @Nullable ImportedFile latest;

    ImportFolder(Path folder, Consumer<Message> problems) {
        this.folder = folder;
        this.problems = problems;
    }

    Path fileOf(String name) {
        return folder.resolve(Path.of(name).getFileName());
    }

    /** Writes a file unless it is there already. A damaged copy is thereby repaired. Any thread may call this. */
    void write(ImportedFile imported) throws IOException {
        Path file = fileOf(imported.name());
        byte[] content = imported.content();
        if (!Files.isRegularFile(file)
                || Files.size(file) != content.length
                || !Arrays.equals(Files.readAllBytes(file), content)) {
            AtomicFiles.replace(file, content);
        }
    }

    ImportedFile read(String name) throws IOException {
        Path file = fileOf(name);
        String plainName = String.valueOf(file.getFileName());
        byte[] content = IoErrors.readAtMost(file, ReplayReader.MAX_MEGABYTES);
        if (latest == null || !latest.name().equals(plainName) || !Arrays.equals(latest.content(), content)) {
            latest = new ImportedFile(content, ReplayReader.read(content), plainName);
        }
        return latest;
    }

    /** Deletes a file, and any copy of it that the index does not name, because a copy would bring its games back. */
    void delete(String name, Map<Long, String> indexed) throws IOException {
        for (String other : notIn(indexed.values())) {
            if (summarise(other).stream()
                    .anyMatch(game -> name.equals(indexed.get(game.info().id())))) {
                Files.deleteIfExists(fileOf(other));
            }
        }
        Files.deleteIfExists(fileOf(name));
    }

    /** Makes an index list exactly the games of these files, and returns whether it had to change. */
    boolean update(History index) throws IOException, SQLException {
        Map<Long, String> indexed = index.importedFilesById();
        Set<String> names = notIn(List.of());
        Map<Long, String> gone = new HashMap<>(indexed);
        gone.values().removeAll(names);
        index.remove(gone.keySet());
        indexed.keySet().removeAll(gone.keySet());

        Set<Long> ids = new HashSet<>(indexed.keySet());
        names.removeAll(new HashSet<>(indexed.values()));
        for (String name : names) {
            index.add(summarise(name).stream()
                    .filter(game -> ids.add(game.info().id()))
                    .toList());
        }
        return !gone.isEmpty() || ids.size() > indexed.size();
    }

    /** Lists the files as the index names them, without the given ones. */
    private Set<String> notIn(Collection<String> known) throws IOException {
        Set<String> names = ReplayFiles.namesIn(folder).stream()
                .filter(name -> ReplayFiles.hasExtension(name, ImportedFile.EXTENSIONS))
                .map(name -> HistoryEntry.IMPORTS + name)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        known.forEach(names::remove);
        return names;
    }

    /** A file that cannot be read is left where it is, because another version may be able to play it. */
    private List<HistoryEntry> summarise(String name) {
        try {
            return IoErrors.attempt(() -> read(name)).entries();
        } catch (BadInputException error) {
            Message problem = Message.of("replay.leftAlone", fileOf(name).toString(), error.reason());
            if (reported.add(problem)) {
                problems.accept(problem);
            }
            return List.of();
        }
    }
}
