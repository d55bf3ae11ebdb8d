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

/** Statements with arguments, on one connection. */
record Sql(Connection connection) {
    @FunctionalInterface
    interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** A row that makes no sense is reported as SQLite reports its own damage. */
    <T> List<T> select(String sql, RowReader<T> reader, @Nullable Object... arguments) throws SQLException {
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

    /** Tells how many rows it changed. */
    int update(String sql, @Nullable Object... arguments) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            return bind(statement, arguments).executeUpdate();
        }
    }

    /** Runs a statement for each set of arguments, all or none. After a failure, closing the connection rolls back. */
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
