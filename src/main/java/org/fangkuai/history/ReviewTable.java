package org.fangkuai.history;

import java.sql.SQLException;
import java.util.List;
import org.fangkuai.text.Names;

/** The tables whose rows cannot be read from a replay. Each row is a game's id, more numbers, and a checksum. */
enum ReviewTable {
    REVIEWS(2),
    MISTAKES(4);

    /** The number of columns before the checksum. */
    final int columns;

    ReviewTable(int columns) {
        this.columns = columns;
    }

    String selectAll() {
        return "SELECT * FROM " + Names.of(this);
    }

    void check(Sql sql) throws SQLException {
        if (sql.select(selectAll(), row -> Checksums.match(row, 1, columns)).contains(false)) {
            throw Sql.damage("a row of " + Names.of(this) + " has the wrong checksum");
        }
    }

    /** Adds rows, which are given without their checksums. A row that is already there is kept. */
    void restore(Sql sql, List<Object[]> rows) throws SQLException {
        sql.updateAll(
                "INSERT OR IGNORE INTO " + Names.of(this) + " VALUES (?" + ", ?".repeat(columns) + ")",
                rows.stream().map(Checksums::appendTo).toList());
    }

    /** Gives a checksum to the rows that have none, because they were just changed or migrated. */
    void addChecksums(Sql sql) throws SQLException {
        for (Object[] change : sql.select("SELECT rowid, * FROM " + Names.of(this) + " WHERE checksum IS NULL", row ->
                new Object[] {Checksums.of(Checksums.values(row, 2, columns)), row.getLong(1)})) {
            sql.update("UPDATE " + Names.of(this) + " SET checksum = ? WHERE rowid = ?", change);
        }
    }

    void forget(Sql sql, long game) throws SQLException {
        sql.update("DELETE FROM " + Names.of(this) + " WHERE id = ?", game);
    }
}
