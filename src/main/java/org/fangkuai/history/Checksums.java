package org.fangkuai.history;

import java.nio.charset.StandardCharsets;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * The checksum that ends each row of the history. SQLite checks the structure of its file, but not the values in it.
 * Checksums are stored, so the way to compute them must never change.
 */
final class Checksums {
    private Checksums() {}

    static long of(@Nullable Object... values) {
        StringBuilder text = new StringBuilder();
        for (Object value : values) {
            // Java versions differ in how they write a double.
            text.append(value instanceof Double real ? (Object) Double.doubleToLongBits(real) : value)
                    .append('\n');
        }
        CRC32 checksum = new CRC32();
        checksum.update(text.toString().getBytes(StandardCharsets.UTF_8));
        return checksum.getValue();
    }

    /** Returns the values followed by their checksum. */
    static Object[] appendTo(Object... values) {
        Object[] row = Arrays.copyOf(values, values.length + 1);
        row[values.length] = of(values);
        return row;
    }

    /** Reads {@code count} columns, starting with the column {@code first}. */
    static Object[] values(ResultSet row, int first, int count) throws SQLException {
        Object[] values = new Object[count];
        for (int index = 0; index < count; index++) {
            values[index] = row.getObject(first + index);
        }
        return values;
    }

    /** Whether these columns are followed by their checksum. */
    static boolean match(ResultSet row, int first, int count) throws SQLException {
        return of(values(row, first, count)) == row.getLong(first + count);
    }
}
