package org.fangkuai.progress;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.io.IoErrors;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.TextInput;

/**
 * The saved positions, a file for each. A file is never changed: saving again writes a new one and then removes the old,
 * so that neither a kill nor a second copy of the game can lose a position. Its methods wait for the disk.
 */
public record StudyFolder(Path folder) {
    private static final String SUFFIX = ".json";
    private static final int MAX_MEGABYTES = 16;

    public static StudyFolder in(Path dataFolder) {
        return new StudyFolder(dataFolder.resolve("positions"));
    }

    /** Returns the positions, newest first. A file that cannot be used is reported, and left as it is. */
    public List<SavedStudy> list(Consumer<Message> problems) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted(Comparator.reverseOrder())
                    .flatMap(file -> read(file, problems).stream())
                    .toList();
        }
    }

    public SavedStudy save(String name, Study study, Optional<SavedStudy> replaced) throws IOException {
        byte[] content = StudyJson.write(name, study).getBytes(StandardCharsets.UTF_8);
        if (content.length > MAX_MEGABYTES << 20) {
            throw new BadInputException("error.fileTooLarge", MAX_MEGABYTES);
        }
        String file = String.format(
                Locale.ROOT,
                "%d-%08x%s",
                System.currentTimeMillis(),
                ThreadLocalRandom.current().nextInt(),
                SUFFIX);
        AtomicFiles.replace(folder.resolve(file), content);
        if (replaced.isPresent()) {
            delete(replaced.get());
        }
        return new SavedStudy(file, name, study);
    }

    public void delete(SavedStudy saved) throws IOException {
        Files.deleteIfExists(folder.resolve(saved.file()));
    }

    private static Optional<SavedStudy> read(Path file, Consumer<Message> problems) {
        try {
            String text = IoErrors.attempt(() -> TextInput.decode(IoErrors.readAtMost(file, MAX_MEGABYTES)));
            return Optional.of(StudyJson.read(String.valueOf(file.getFileName()), text));
        } catch (BadInputException unusable) {
            problems.accept(Message.of("analysis.unreadable", file.toString(), unusable.reason()));
            return Optional.empty();
        }
    }
}
