package org.fangkuai.history;

import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/**
 * The SQLite index of the stored games. The lists of Records use database indexes, so they stay fast however many games
 * there are.
 */
public final class History implements AutoCloseable {
    /** The fewest lines of a game that can hold the record for a share of its lines, such as the quad rate. */
    public static final int MIN_LINES_FOR_A_SHARE = 20;

    static final int BUSY_MILLIS = 10_000;

    /** The condition that a game is the player's own. Its parameter is the player's name; only TETR.IO files have names. */
    static final String OWN = "(mode <> 'tetrio' OR name = ?1 COLLATE NOCASE)";

    private static final String IMPORTED = "file GLOB '" + HistoryEntry.IMPORTS + "*'";
    private static final String OF_CATEGORY = "SELECT * FROM games WHERE " + OWN + " AND category = ? AND ";

    /** A game counts for averages and charts if it has a result, or figures as a round of a match has. */
    private static final String COUNTED = "coalesce(result, figures) IS NOT NULL";

    /** A rate says little about a shorter game. */
    private static final int MIN_PIECES_FOR_A_RATE = CategoryInsights.MIN_PIECES;

    /** The opponents' games are left out of a match in which the player took part. */
    private static final String LISTED =
            "(" + OWN + " OR file NOT IN (SELECT file FROM games WHERE mode = 'tetrio' AND " + OWN + "))";

    /** A match is listed as its last round, with the totals of all. The opponents of an imported round share its file. */
    private static final String MATCHES =
            """
            SELECT * FROM (SELECT *, coalesce(match_ending, ending) AS listed_ending, %s, %s, %s, %s FROM games AS listed
                WHERE %s AND (match_id IS NULL OR number = (
                    SELECT number FROM games WHERE match_id = listed.match_id AND %5$s ORDER BY round DESC, number LIMIT 1)))
            WHERE mode = coalesce(?, mode) AND listed_ending = coalesce(?, listed_ending)
            """.formatted(total("score"), total("lines"), total("pieces"), total("elapsed"), LISTED);

    /** Hops from one category to the next in the index, where DISTINCT would read every game. */
    private static final String CATEGORIES = """
            WITH RECURSIVE hop(category) AS (
                SELECT min(category) FROM games WHERE %1$s
                UNION ALL
                SELECT (SELECT min(category) FROM games WHERE %1$s AND category > hop.category)
                FROM hop WHERE category IS NOT NULL)
            SELECT category FROM hop WHERE category IS NOT NULL
            """.formatted(COUNTED);

    private final Sql sql;

    private final String player;

    private History(Sql sql, String player) {
        this.sql = sql;
        this.player = player;
    }

    /** Returns the same history for a player of this name, whose imported games then count as own games. */
    History of(String name) {
        return new History(sql, name);
    }

    public Reviews reviews() {
        return new Reviews(sql, player);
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
        sql.select(
                        "SELECT file, id FROM games WHERE NOT " + IMPORTED,
                        row -> Map.entry(row.getString(1), row.getLong(2)))
                .forEach(game -> ids.put(game.getKey(), game.getValue()));
        return ids;
    }

    Map<Long, String> importedFilesById() throws SQLException {
        Map<Long, String> files = new HashMap<>();
        sql.select("SELECT id, file FROM games WHERE " + IMPORTED, row -> Map.entry(row.getLong(1), row.getString(2)))
                .forEach(game -> files.put(game.getKey(), game.getValue()));
        return files;
    }

    List<Long> idsIn(String file) throws SQLException {
        return sql.select("SELECT id FROM games WHERE file = ?", row -> row.getLong(1), file);
    }

    long updates() {
        return sql.updates();
    }

    /** Returns the categories in which the player has a game that counts. */
    public List<LeaderboardKey> categories() throws SQLException {
        List<LeaderboardKey> own = new ArrayList<>();
        for (LeaderboardKey category : sql.select(CATEGORIES, row -> LeaderboardKey.parse(row.getString(1)))) {
            if (!latest(category, 1).isEmpty()) {
                own.add(category);
            }
        }
        return own;
    }

    public List<HistoryEntry> best(LeaderboardKey category, int count) throws SQLException {
        String order = Modes.setupOf(category).spec().ranking().beats(0, 1) ? "result, number" : "result DESC, number";
        return sql.select(
                OF_CATEGORY + "result IS NOT NULL ORDER BY " + order + " LIMIT ?",
                GameRows::read,
                player,
                category.key(),
                count);
    }

    /** Returns the best games by any metric. Only the result has a database index, so the others read the whole category. */
    List<HistoryEntry> best(LeaderboardKey category, Metric metric, int count) throws SQLException {
        String value;
        if (metric instanceof Metric.Common common) {
            value = switch (common) {
                case WINS -> "iif(ending = 'finished', -elapsed, NULL)";
                case PPS -> "1.0 * pieces / elapsed";
                case ACCURACY -> "(SELECT accuracy FROM reviews WHERE id = games.id)";
            };
        } else if (metric instanceof Metric.Figure figure) {
            value = "figures ->> '" + Names.of(figure.stat()) + "'";
        } else {
            return best(category, count);
        }

        boolean isRate = metric.unit() == Stat.Unit.RATE || metric == Metric.Common.ACCURACY;
        boolean isShareOfLines = metric instanceof Metric.Figure && metric.unit() == Stat.Unit.SHARE;
        return sql.select(
                OF_CATEGORY
                        + "%s AND pieces >= ? AND lines >= ? AND %s IS NOT NULL ORDER BY %2$s DESC, number LIMIT ?"
                                .formatted(COUNTED, value),
                GameRows::read,
                player,
                category.key(),
                isRate ? MIN_PIECES_FOR_A_RATE : 0,
                isShareOfLines ? MIN_LINES_FOR_A_SHARE : 0,
                count);
    }

    /** Returns the stored rounds of a match, in their order. */
    public List<HistoryEntry> roundsOf(long match) throws SQLException {
        return sql.select(
                "SELECT * FROM games WHERE match_id = ? ORDER BY round, played_at, number", GameRows::read, match);
    }

    /** The games of a category that count, newest first. */
    public List<HistoryEntry> latest(LeaderboardKey category, int count) throws SQLException {
        return sql.select(
                OF_CATEGORY + COUNTED + " ORDER BY played_at DESC, number DESC LIMIT ?",
                GameRows::read,
                player,
                category.key(),
                count);
    }

    /** Lists games, and each match once. */
    public List<ListedGame> list(GameQuery query, int count) throws SQLException {
        String direction = query.descending() ? " DESC" : "";
        return sql.select(
                MATCHES + " ORDER BY " + query.order().column() + direction + ", number" + direction + " LIMIT ?",
                row -> new ListedGame(
                        GameRows.read(row),
                        new HistoryEntry.Counts(
                                row.getLong("total_score"),
                                row.getInt("total_lines"),
                                row.getInt("level"),
                                row.getInt("total_pieces"),
                                row.getLong("total_elapsed"))),
                player,
                query.mode().orElse(null),
                query.ending().map(Names::of).orElse(null),
                count);
    }

    /** The player's own games, ranked or not, newest first. */
    List<HistoryEntry> recent(int count) throws SQLException {
        return sql.select(
                "SELECT * FROM games WHERE " + OWN + " ORDER BY played_at DESC, number DESC LIMIT ?",
                GameRows::read,
                player,
                count);
    }

    /** Every game, also those of the opponents in imported matches. */
    public List<HistoryEntry> oldestFirst() throws SQLException {
        return sql.select("SELECT * FROM games ORDER BY played_at, number", GameRows::read);
    }

    @Override
    public void close() throws SQLException {
        sql.close();
    }

    private static String total(String column) {
        return """
                iif(match_id IS NULL, %1$s, (SELECT sum(%1$s) FROM games WHERE match_id = listed.match_id
                    AND (file <> listed.file OR name = listed.name))) AS total_%1$s""".formatted(column);
    }

    private static History migrated(Sql sql) throws SQLException {
        try {
            Schema.migrate(sql);
            return new History(sql, "");
        } catch (SQLException | BadInputException error) {
            sql.close();
            throw error;
        }
    }
}
