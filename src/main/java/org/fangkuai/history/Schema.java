package org.fangkuai.history;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.fangkuai.text.BadInputException;

/** The history's tables. A database records in {@code user_version} how many of the migrations it has had. */
final class Schema {
    /** New migrations may be appended, but existing ones must never change. */
    private static final List<String> MIGRATIONS = List.of("""
            CREATE TABLE games (
                number INTEGER PRIMARY KEY,
                id INTEGER NOT NULL UNIQUE,
                name TEXT NOT NULL,
                played_at INTEGER NOT NULL,
                file TEXT NOT NULL,
                mode TEXT NOT NULL,
                category TEXT NOT NULL,
                ending TEXT NOT NULL,
                result INTEGER,
                score INTEGER NOT NULL,
                lines INTEGER NOT NULL,
                level INTEGER NOT NULL,
                pieces INTEGER NOT NULL,
                elapsed INTEGER NOT NULL,
                splits TEXT NOT NULL);
            CREATE INDEX by_date ON games (played_at);
            CREATE INDEX ranked_by_result ON games (category, result) WHERE result IS NOT NULL;
            CREATE INDEX ranked_by_date ON games (category, played_at) WHERE result IS NOT NULL;
            """, """
            CREATE TABLE reviews (id INTEGER PRIMARY KEY, accuracy REAL NOT NULL);
            CREATE TABLE mistakes (
                id INTEGER NOT NULL,
                move INTEGER NOT NULL,
                owed INTEGER NOT NULL,
                missed INTEGER NOT NULL,
                PRIMARY KEY (id, move));
            CREATE TRIGGER forget_review AFTER DELETE ON games BEGIN
                DELETE FROM reviews WHERE id = old.id;
                DELETE FROM mistakes WHERE id = old.id;
            END;
            """);

    private Schema() {}

    /**
     * Brings a database up to date in one transaction. A database from a newer version is refused and left unchanged.
     */
    static void migrate(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            if (version(statement) < MIGRATIONS.size()) {
                statement.executeUpdate("BEGIN IMMEDIATE");
                // Read the version again, because another copy of the game may have migrated the database meanwhile.
                for (int done = version(statement); done < MIGRATIONS.size(); done++) {
                    statement.executeUpdate(MIGRATIONS.get(done));
                    statement.executeUpdate("PRAGMA user_version = " + (done + 1));
                }
                statement.executeUpdate("COMMIT");
            }
            if (version(statement) > MIGRATIONS.size()) {
                throw new BadInputException("error.history.newer");
            }
        }
    }

    private static int version(Statement statement) throws SQLException {
        try (ResultSet row = statement.executeQuery("PRAGMA user_version")) {
            return Math.max(0, row.getInt(1));
        }
    }
}
