package org.fangkuai.history;

import java.sql.SQLException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.fangkuai.text.BadInputException;

/** The history's tables. A database records in {@code user_version} how many of the migrations it has had. */
final class Schema {
    /**
     * New migrations may be appended, but existing ones must never change. The third empties {@code games}, so that its
     * rows are read from the replays again and no damage gets a valid checksum. So does the fourth, whose rows have more columns.
     */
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
            """, """
            DROP TRIGGER IF EXISTS forget_review;
            DELETE FROM games;
            ALTER TABLE games ADD COLUMN checksum INTEGER;
            ALTER TABLE reviews ADD COLUMN checksum INTEGER;
            ALTER TABLE mistakes ADD COLUMN checksum INTEGER;
            CREATE TABLE reports (id INTEGER PRIMARY KEY, coach INTEGER NOT NULL, report TEXT NOT NULL, checksum INTEGER);
            """, """
            DROP TABLE games;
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
                splits TEXT NOT NULL,
                figures TEXT,
                match_id INTEGER,
                round INTEGER,
                wins TEXT,
                match_ending TEXT,
                opponents TEXT,
                checksum INTEGER);
            CREATE INDEX by_date ON games (played_at);
            CREATE INDEX by_match ON games (match_id, round) WHERE match_id IS NOT NULL;
            CREATE INDEX ranked_by_result ON games (category, result) WHERE result IS NOT NULL;
            CREATE INDEX counted_by_date ON games (category, played_at) WHERE coalesce(result, figures) IS NOT NULL;
            """);

    private Schema() {}

    /**
     * Brings a database up to date in one transaction. A database from a newer version is refused and left unchanged.
     */
    static void migrate(Sql sql) throws SQLException {
        sql.run("BEGIN");
        int version = checkedVersion(sql);
        sql.run("COMMIT");
        if (version < MIGRATIONS.size()) {
            sql.run("BEGIN IMMEDIATE");
            // Read the version again, because another copy of the game may have migrated the database meanwhile.
            apply(sql, checkedVersion(sql), MIGRATIONS.size());
            for (ReviewTable table : ReviewTable.values()) {
                table.addChecksums(sql);
            }
            sql.run("COMMIT");
        }
    }

    /** Writes the version again, which changes nothing, but fails as any other write would. */
    static void touch(Sql sql) throws SQLException {
        sql.run("BEGIN IMMEDIATE");
        sql.run("PRAGMA user_version = " + checkedVersion(sql));
        sql.run("COMMIT");
    }

    /** Returns the version, after checking that the tables and indexes are defined as that version defines them. */
    private static int checkedVersion(Sql sql) throws SQLException {
        int version = sql.select("PRAGMA user_version", row -> Math.max(0, row.getInt(1)))
                .get(0);
        if (version > MIGRATIONS.size()) {
            throw new BadInputException("error.history.newer");
        }
        try (Sql model = Sql.inMemory()) {
            apply(model, 0, version);
            Map<String, String> expected = definitions(model);
            apply(model, version, MIGRATIONS.size());
            // Whatever the player has added, such as a view, is no damage.
            Set<String> ours = new HashSet<>(expected.keySet());
            ours.addAll(definitions(model).keySet());
            Map<String, String> found = definitions(sql);
            found.keySet().retainAll(ours);
            if (!found.equals(expected)) {
                throw Sql.damage("the tables are not those of version " + version);
            }
        }
        return version;
    }

    private static void apply(Sql sql, int from, int to) throws SQLException {
        for (int done = from; done < to; done++) {
            sql.run(MIGRATIONS.get(done));
            sql.run("PRAGMA user_version = " + (done + 1));
        }
    }

    private static Map<String, String> definitions(Sql sql) throws SQLException {
        Map<String, String> byName = new HashMap<>();
        sql.select(
                        "SELECT name, sql FROM sqlite_schema",
                        row -> Map.entry(String.valueOf(row.getString(1)), String.valueOf(row.getString(2))))
                .forEach(each -> byName.put(each.getKey(), each.getValue()));
        return byName;
    }
}
