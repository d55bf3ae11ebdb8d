package org.fangkuai.history;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/**
 * The SQLite index of the stored games. The queries for opening the Records page use database indexes, so they stay
 * fast however many games there are.
 */
public final class History implements AutoCloseable {
    static final int BUSY_MILLIS = 10_000;

    private static final String RANKED = "SELECT * FROM games WHERE category = ? AND result IS NOT NULL ORDER BY ";

    /** Hops from one category to the next in the index, where DISTINCT would read every game. */
    private static final String CATEGORIES = """
            WITH RECURSIVE hop(category) AS (
                SELECT min(category) FROM games WHERE result IS NOT NULL
                UNION ALL
                SELECT (SELECT min(category) FROM games WHERE result IS NOT NULL AND category > hop.category)
                FROM hop WHERE category IS NOT NULL)
            SELECT category FROM hop WHERE category IS NOT NULL
            """;

    private final Sql sql;

    private History(Sql sql) {
        this.sql = sql;
    }

    public Reviews reviews() {
        return new Reviews(sql);
    }

    public static History open(Path file) throws SQLException {
        return open(file, BUSY_MILLIS);
    }

    static History open(Path file, int busyMillis) throws SQLException {
        return migrated(Sql.open(file.toUri(), busyMillis, /* readOnly= */ false));
    }

    static History inMemory() throws SQLException {
        return migrated(Sql.inMemory());
    }

    /** Fails at once if the file is locked or cannot be written. */
    static void checkWritable(Path file) throws SQLException {
        try (Sql sql = Sql.open(file.toUri(), 0, /* readOnly= */ false)) {
            Schema.touch(sql);
        }
    }

    /**
     * Reads the whole database, and fails if a page, an index or a row is damaged. A game that only a newer version
     * knows is refused as bad input.
     */
    public void check() throws SQLException {
        if (!sql.select("PRAGMA integrity_check(1)", row -> row.getString(1)).equals(List.of("ok"))) {
            throw Sql.damage("the integrity check failed");
        }
        for (ReviewTable table : ReviewTable.values()) {
            table.check(sql);
        }
        List<String> categories = sql.select("SELECT * FROM games", row -> {
            GameRows.check(row);
            return row.getString("category");
        });
        categories.stream().distinct().map(LeaderboardKey::parse).forEach(Modes::setupOf);
    }

    /**
     * Adds games in one transaction. After a failure the history must be closed, which rolls back. A game that is
     * already there stays as it is.
     */
    public void add(List<HistoryEntry> games) throws SQLException {
        sql.updateAll(
                "INSERT INTO games VALUES (NULL" + ", ?".repeat(GameRows.VALUES + 1) + ") ON CONFLICT (id) DO NOTHING",
                games.stream().map(GameRows::write).toList());
    }

    /** Removes games, but keeps their reviews in case their files come back. */
    void remove(Collection<Long> ids) throws SQLException {
        sql.updateAll(
                "DELETE FROM games WHERE id = ?",
                ids.stream().map(id -> new Object[] {id}).toList());
    }

    Map<String, Long> idsByFile() throws SQLException {
        Map<String, Long> ids = new HashMap<>();
        sql.select("SELECT file, id FROM games", row -> Map.entry(row.getString(1), row.getLong(2)))
                .forEach(game -> ids.put(game.getKey(), game.getValue()));
        return ids;
    }

    long updates() {
        return sql.updates();
    }

    /** Returns the categories that have a ranked game. */
    public List<LeaderboardKey> categories() throws SQLException {
        return sql.select(CATEGORIES, row -> LeaderboardKey.parse(row.getString(1)));
    }

    public List<HistoryEntry> best(LeaderboardKey category, int count) throws SQLException {
        String order = Modes.setupOf(category).spec().ranking().beats(0, 1) ? "result, number" : "result DESC, number";
        return sql.select(RANKED + order + " LIMIT ?", GameRows::read, category.key(), count);
    }

    /** The ranked games of a category, newest first. */
    public List<HistoryEntry> latest(LeaderboardKey category, int count) throws SQLException {
        return sql.select(RANKED + "played_at DESC LIMIT ?", GameRows::read, category.key(), count);
    }

    public List<HistoryEntry> list(GameQuery query, int count) throws SQLException {
        String direction = query.descending() ? " DESC" : "";
        String statement =
                "SELECT * FROM games WHERE mode = coalesce(?, mode) AND ending = coalesce(?, ending) ORDER BY "
                        + query.order().name().toLowerCase(Locale.ROOT) + direction + ", number" + direction
                        + " LIMIT ?";
        return sql.select(
                statement,
                GameRows::read,
                query.mode().orElse(null),
                query.ending().map(Names::of).orElse(null),
                count);
    }

    public List<HistoryEntry> oldestFirst() throws SQLException {
        return list(
                new GameQuery(Optional.empty(), Optional.empty(), GameQuery.Order.PLAYED_AT, false), Integer.MAX_VALUE);
    }

    @Override
    public void close() throws SQLException {
        sql.close();
    }

    private static History migrated(Sql sql) throws SQLException {
        try {
            Schema.migrate(sql);
            return new History(sql);
        } catch (SQLException | BadInputException error) {
            sql.close();
            throw error;
        }
    }
}
