package org.fangkuai.storage;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.mode.Category;
import org.fangkuai.replay.Signature;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** The SQLite index of the stored games. What Records shows on opening comes from an index, however many there are. */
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

    @FunctionalInterface
    private interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;

    private History(Connection connection) {
        this.connection = connection;
    }

    public static History open(Path file) throws SQLException {
        return connect(file.toAbsolutePath().toUri().toASCIIString());
    }

    static History inMemory() throws SQLException {
        return connect(":memory:");
    }

    /** All or none; after a failure the history is to be closed, which rolls back. A game that is there already stays, and takes the new file name. */
    public void add(List<PastGame> games) throws SQLException {
        String sql = "INSERT INTO games VALUES (NULL" + ", ?".repeat(14)
                + ") ON CONFLICT (id) DO UPDATE SET file = excluded.file";
        try (Statement transaction = connection.createStatement();
                PreparedStatement insert = connection.prepareStatement(sql)) {
            transaction.executeUpdate("BEGIN IMMEDIATE");
            for (PastGame game : games) {
                bind(insert, columns(game)).executeUpdate();
            }
            transaction.executeUpdate("COMMIT");
        }
    }

    void remove(PastGame game) throws SQLException {
        try (PreparedStatement delete = connection.prepareStatement("DELETE FROM games WHERE id = ?")) {
            bind(delete, game.signature().id()).executeUpdate();
        }
    }

    Set<String> files() throws SQLException {
        return new HashSet<>(select("SELECT file FROM games", row -> row.getString(1)));
    }

    /** Those with a ranked game. */
    public List<Category> categories() throws SQLException {
        return select(CATEGORIES, row -> Category.parse(row.getString(1)));
    }

    public List<PastGame> best(Category category, int count) throws SQLException {
        String order = category.setup().plan().objective().beats(0, 1) ? "result, number" : "result DESC, number";
        return select(RANKED + order + " LIMIT ?", History::game, category.key(), count);
    }

    /** The ranked games of a category, newest first. */
    public List<PastGame> latest(Category category, int count) throws SQLException {
        return select(RANKED + "played_at DESC LIMIT ?", History::game, category.key(), count);
    }

    public List<PastGame> list(GameQuery query, int count) throws SQLException {
        String direction = query.descending() ? " DESC" : "";
        String sql = "SELECT * FROM games WHERE mode = coalesce(?, mode) AND ending = coalesce(?, ending) ORDER BY "
                + query.order().name().toLowerCase(Locale.ROOT) + direction + ", number" + direction + " LIMIT ?";
        return select(
                sql,
                History::game,
                query.mode().orElse(null),
                query.ending().map(Names::of).orElse(null),
                count);
    }

    public List<PastGame> oldestFirst() throws SQLException {
        return list(
                new GameQuery(Optional.empty(), Optional.empty(), GameQuery.Order.PLAYED_AT, false), Integer.MAX_VALUE);
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static History connect(String location) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(BUSY_MILLIS);

        Connection connection = config.createConnection("jdbc:sqlite:" + location);
        try {
            Schema.migrate(connection);
            return new History(connection);
        } catch (SQLException | BadInputException fault) {
            connection.close();
            throw fault;
        }
    }

    /** A row that makes no sense is reported as SQLite reports its own damage. */
    private <T> List<T> select(String sql, RowReader<T> reader, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(sql);
                ResultSet rows = bind(query, arguments).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (IllegalArgumentException | IndexOutOfBoundsException | BadInputException nonsense) {
            throw new SQLException(nonsense.toString(), null, SQLiteErrorCode.SQLITE_CORRUPT.code, nonsense);
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object... arguments)
            throws SQLException {
        for (int index = 0; index < arguments.length; index++) {
            statement.setObject(index + 1, arguments[index]);
        }
        return statement;
    }

    private static Object[] columns(PastGame game) {
        Signature signature = game.signature();
        PastGame.Counts counts = game.counts();
        return new Object[] {
            signature.id(),
            signature.name(),
            signature.playedAt(),
            game.file(),
            game.category().mode(),
            game.category().key(),
            Names.of(game.ending()),
            game.result().isPresent() ? game.result().getAsLong() : null,
            counts.score(),
            counts.rows(),
            counts.level(),
            counts.pieces(),
            counts.elapsed(),
            game.splits().stream().map(String::valueOf).collect(Collectors.joining(" "))
        };
    }

    private static PastGame game(ResultSet row) throws SQLException {
        return new PastGame(
                new Signature(row.getLong("id"), row.getString("name"), row.getLong("played_at")),
                row.getString("file"),
                Category.parse(row.getString("category")),
                Names.parse(row.getString("ending"), Ending.class),
                row.getObject("result") == null ? OptionalLong.empty() : OptionalLong.of(row.getLong("result")),
                new PastGame.Counts(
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
