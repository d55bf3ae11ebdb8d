package org.fangkuai.history;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;
import org.sqlite.SQLiteConfig;

/**
 * The SQLite index of the stored games. The queries for opening the Records page use database indexes, so they stay
 * fast however many games there are.
 */
public final class History implements AutoCloseable {
    private static final int BUSY_MILLIS = 10_000;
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

    private History(Connection connection) {
        sql = new Sql(connection);
    }

    public Reviews reviews() {
        return new Reviews(sql);
    }

    public static History open(Path file) throws SQLException {
        return connect(file.toAbsolutePath().toUri().toASCIIString());
    }

    static History inMemory() throws SQLException {
        return connect(":memory:");
    }

    /**
     * Adds games in one transaction. After a failure the history must be closed, which rolls back. A game that is
     * already there only gets the new file name.
     */
    public void add(List<HistoryEntry> games) throws SQLException {
        sql.updateAll(
                "INSERT INTO games VALUES (NULL" + ", ?".repeat(14)
                        + ") ON CONFLICT (id) DO UPDATE SET file = excluded.file",
                games.stream().map(History::columns).toList());
    }

    void remove(HistoryEntry game) throws SQLException {
        sql.update("DELETE FROM games WHERE id = ?", game.info().id());
    }

    Set<String> files() throws SQLException {
        return new HashSet<>(sql.select("SELECT file FROM games", row -> row.getString(1)));
    }

    /** Returns the categories that have a ranked game. */
    public List<LeaderboardKey> categories() throws SQLException {
        return sql.select(CATEGORIES, row -> LeaderboardKey.parse(row.getString(1)));
    }

    public List<HistoryEntry> best(LeaderboardKey category, int count) throws SQLException {
        String order = Modes.setupOf(category).spec().ranking().beats(0, 1) ? "result, number" : "result DESC, number";
        return sql.select(RANKED + order + " LIMIT ?", History::game, category.key(), count);
    }

    /** The ranked games of a category, newest first. */
    public List<HistoryEntry> latest(LeaderboardKey category, int count) throws SQLException {
        return sql.select(RANKED + "played_at DESC LIMIT ?", History::game, category.key(), count);
    }

    public List<HistoryEntry> list(GameQuery query, int count) throws SQLException {
        String direction = query.descending() ? " DESC" : "";
        String statement =
                "SELECT * FROM games WHERE mode = coalesce(?, mode) AND ending = coalesce(?, ending) ORDER BY "
                        + query.order().name().toLowerCase(Locale.ROOT) + direction + ", number" + direction
                        + " LIMIT ?";
        return sql.select(
                statement,
                History::game,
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
        sql.connection().close();
    }

    private static History connect(String location) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);

        Connection connection = config.createConnection("jdbc:sqlite:" + location);
        try {
            Schema.migrate(connection);
            return new History(connection);
        } catch (SQLException | BadInputException error) {
            connection.close();
            throw error;
        }
    }

    private static Object[] columns(HistoryEntry game) {
        ReplayInfo info = game.info();
        HistoryEntry.Counts counts = game.counts();
        return new Object[] {
            info.id(),
            info.name(),
            info.playedAt(),
            game.file(),
            game.category().mode(),
            game.category().key(),
            Names.of(game.ending()),
            game.result().isPresent() ? game.result().getAsLong() : null,
            counts.score(),
            counts.lines(),
            counts.level(),
            counts.pieces(),
            counts.elapsed(),
            game.splits().stream().map(String::valueOf).collect(Collectors.joining(" "))
        };
    }

    static HistoryEntry game(ResultSet row) throws SQLException {
        return new HistoryEntry(
                new ReplayInfo(row.getLong("id"), row.getString("name"), row.getLong("played_at")),
                row.getString("file"),
                LeaderboardKey.parse(row.getString("category")),
                Names.parse(row.getString("ending"), Ending.class),
                row.getObject("result") == null ? OptionalLong.empty() : OptionalLong.of(row.getLong("result")),
                new HistoryEntry.Counts(
                        row.getLong("score"),
                        row.getInt("lines"),
                        row.getInt("level"),
                        row.getInt("pieces"),
                        row.getLong("elapsed")),
                Stream.of(row.getString("splits").split(" ", -1))
                        .filter(split -> !split.isEmpty())
                        .map(Long::valueOf)
                        .toList());
    }
}
