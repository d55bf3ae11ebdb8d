package org.fangkuai.history;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.text.Names;

/**
 * A second copy of the reviews and the practice, which no replay can bring back. Each line is a table's name and one of
 * its rows, with the checksum.
 */
record ReviewBackup(Path file) {
    void write(Reviews reviews) throws SQLException, IOException {
        StringBuilder text = new StringBuilder();
        for (ReviewTable table : ReviewTable.values()) {
            for (Object[] row : reviews.rowsOf(table)) {
                text.append(Arrays.stream(row)
                        .map(String::valueOf)
                        .collect(Collectors.joining(" ", Names.of(table) + " ", "\n")));
            }
        }
        if (!text.isEmpty() || Files.exists(file)) {
            AtomicFiles.replace(file, text.toString().getBytes(StandardCharsets.US_ASCII));
        }
    }

    /** Returns a table's intact rows without their checksums, or none if the file cannot be read. */
    List<Object[]> read(ReviewTable table) {
        try {
            return Files.readAllLines(file, StandardCharsets.ISO_8859_1).stream()
                    .map(line -> List.of(line.split(" ", -1)))
                    .filter(words ->
                            words.size() == table.columns + 2 && words.get(0).equals(Names.of(table)))
                    .flatMap(words -> row(words.subList(1, words.size())).stream())
                    .toList();
        } catch (IOException unreadable) {
            return List.of();
        }
    }

    private static Optional<Object[]> row(List<String> words) {
        List<Object> values = new ArrayList<>();
        try {
            for (String word : words) {
                values.add(word.contains(".") ? (Object) Double.valueOf(word) : (Object) Long.valueOf(word));
            }
        } catch (NumberFormatException damaged) {
            return Optional.empty();
        }
        Object checksum = values.remove(values.size() - 1);
        return Optional.of(values.toArray()).filter(row -> checksum.equals(Checksums.of(row)));
    }
}
