package org.fangkuai.history;

import java.nio.file.Path;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.BadInputException;

/** The intact rows of a history that cannot be used as it is. Whatever cannot be read is left out. */
final class Salvage {
    private final Map<String, HistoryEntry> games = new HashMap<>();
    private final List<Object[]> reviews = new ArrayList<>();
    private final List<Object[]> mistakes = new ArrayList<>();

    /** The games that lost a row. Unless the backup has them, they count as not reviewed. */
    private final Set<Long> incomplete = new HashSet<>();

    /** Reads a file without changing it. The backup may be older, so its rows only fill the gaps. */
    static Salvage from(Path file, ReviewBackup backup, int busyMillis) {
        Salvage found = new Salvage();
        try (Sql sql = Sql.open(file.toUri(), busyMillis, /* readOnly= */ true)) {
            // This lets SQLite read a table although the definition of another is damaged.
            sql.run("PRAGMA writable_schema = ON");
            scan(sql, "SELECT * FROM games", found::addGame);
            scan(sql, ReviewTable.REVIEWS.selectAll(), row -> found.add(row, ReviewTable.REVIEWS, found.reviews));
            scan(sql, ReviewTable.MISTAKES.selectAll(), row -> found.add(row, ReviewTable.MISTAKES, found.mistakes));
        } catch (SQLException unreadable) {
            // The games are read from their replays instead.
        }
        found.reviews.removeIf(row -> found.incomplete.contains(((Number) row[0]).longValue()));
        found.reviews.addAll(backup.read(ReviewTable.REVIEWS));
        found.mistakes.addAll(backup.read(ReviewTable.MISTAKES));
        return found;
    }

    /** The games by the names of their files. */
    Map<String, HistoryEntry> games() {
        return games;
    }

    void restoreReviews(History history) throws SQLException {
        history.reviews().restore(reviews, mistakes);
    }

    /** Reads a table from its start. If a damaged page stops that, the table is also read from its end. */
    private static void scan(Sql sql, String query, Sql.RowReader<Boolean> reader) {
        for (String order : List.of(" ORDER BY rowid", " ORDER BY rowid DESC")) {
            try {
                sql.select(query + order, reader);
                return;
            } catch (SQLException stopped) {
                // The rows before the damage have been kept.
            }
        }
    }

    private boolean addGame(ResultSet row) {
        try {
            HistoryEntry game = GameRows.read(row);
            Modes.setupOf(game.category());
            games.put(game.file(), game);
            return true;
        } catch (SQLException | BadInputException wrongOrNewer) {
            return false;
        }
    }

    private boolean add(ResultSet row, ReviewTable table, List<Object[]> rows) throws SQLException {
        Object[] values = Checksums.values(row, 1, table.columns);
        boolean hasChecksum = row.getMetaData().getColumnCount() > table.columns;
        boolean intact = Arrays.stream(values).allMatch(Number.class::isInstance)
                && (!hasChecksum || Checksums.match(row, 1, table.columns));
        return intact ? rows.add(values) : incomplete.add(row.getLong(1));
    }
}
