package org.fangkuai.history;

import java.net.URI;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteErrorCode;

/** Runs parameterised SQL statements on one connection. */
final class Sql implements AutoCloseable {
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private final Connection connection;
    private long updates;

    private Sql(Connection connection) {
        this.connection = connection;
    }

    /** Opens a file. A statement waits up to {@code busyMillis} for another program to unlock it. */
    static Sql open(URI file, int busyMillis, boolean readOnly) throws SQLException {
        SQLiteConfig config = new SQLiteConfig();
        config.setBusyTimeout(busyMillis);
        config.setReadOnly(readOnly);
        // SQLite refuses a host in the address, so the server of a Windows network path becomes part of the path.
        String location = file.toASCIIString().replaceFirst("^file://(?!/)", "file:////");
        return new Sql(config.createConnection("jdbc:sqlite:" + location));
    }

    static Sql inMemory() throws SQLException {
        return new Sql(new SQLiteConfig().createConnection("jdbc:sqlite::memory:"));
    }

    static SQLException damage(String what) {
        return new SQLException(what, null, SQLiteErrorCode.SQLITE_CORRUPT.code);
    }

    /** Whether the file's content is wrong, as opposed to its being locked, full or out of reach. */
    static boolean isDamage(SQLException error) {
        return error.getErrorCode() == SQLiteErrorCode.SQLITE_CORRUPT.code
                || error.getErrorCode() == SQLiteErrorCode.SQLITE_NOTADB.code
                // SQLite has only its general error code for this kind of damaged header.
                || String.valueOf(error.getMessage()).contains("unsupported file format");
    }

    static Message reason(SQLException error) {
        return switch (SQLiteErrorCode.getErrorCode(error.getErrorCode())) {
            case SQLITE_BUSY -> Message.of("error.history.busy");
            case SQLITE_FULL -> Message.of("error.file.full");
            case SQLITE_READONLY -> Message.of("error.file.denied");
            default -> Message.verbatim(String.valueOf(error.getMessage()));
        };
    }

    /** Runs a query. A row that cannot be parsed is reported as damage. */
    <T> List<T> select(String sql, RowReader<T> reader, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement query = connection.prepareStatement(sql);
                ResultSet rows = bind(query, arguments).executeQuery()) {
            List<T> found = new ArrayList<>();
            while (rows.next()) {
                found.add(reader.read(rows));
            }
            return found;
        } catch (IllegalArgumentException | IndexOutOfBoundsException | BadInputException badRow) {
            throw new SQLException(badRow.toString(), null, SQLiteErrorCode.SQLITE_CORRUPT.code, badRow);
        }
    }

    /** Runs one or more statements that have no arguments. */
    void run(String script) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(script);
        }
    }

    /** Runs a statement, and returns how many rows it changed. */
    int update(String sql, @Nullable Object... arguments) throws SQLException {
        updates++;
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, arguments).executeUpdate();
        }
    }

    /**
     * Runs a statement once for each set of arguments, in one transaction. After a failure, closing the connection
     * rolls back.
     */
    void updateAll(String sql, List<Object[]> arguments) throws SQLException {
        if (arguments.isEmpty()) {
            return;
        }
        updates++;
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            run("BEGIN IMMEDIATE");
            for (Object[] each : arguments) {
                bind(statement, each).executeUpdate();
            }
            run("COMMIT");
        }
    }

    /** Counts the updates so far, including those that matched no row. */
    long updates() {
        return updates;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object... arguments)
            throws SQLException {
        for (int index = 0; index < arguments.length; index++) {
            statement.setObject(index + 1, arguments[index]);
        }
        return statement;
    }
}
