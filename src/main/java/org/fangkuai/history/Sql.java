package org.fangkuai.history;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteErrorCode;

/** Runs parameterised SQL statements on one connection. */
record Sql(Connection connection) {
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** Runs a query. A row that cannot be parsed is reported with SQLite's error code for a corrupt database. */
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

    /** Runs a statement, and returns how many rows it changed. */
    int update(String sql, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, arguments).executeUpdate();
        }
    }

    /**
     * Runs a statement once for each set of arguments, in one transaction. After a failure, closing the connection
     * rolls back.
     */
    void updateAll(String sql, List<Object[]> arguments) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            update("BEGIN IMMEDIATE");
            for (Object[] each : arguments) {
                bind(statement, each).executeUpdate();
            }
            update("COMMIT");
        }
    }

    private static PreparedStatement bind(PreparedStatement statement, @Nullable Object... arguments)
            throws SQLException {
        for (int index = 0; index < arguments.length; index++) {
            statement.setObject(index + 1, arguments[index]);
        }
        return statement;
    }
}
