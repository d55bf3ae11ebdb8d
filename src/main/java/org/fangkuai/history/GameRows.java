package org.fangkuai.history;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.text.Names;

/** Converts between a game and its row in the table {@code games}. */
final class GameRows {
    /** The number of columns between the row's number and its checksum. */
    static final int VALUES = 14;

    private GameRows() {}

    static Object[] write(HistoryEntry game) {
        ReplayInfo info = game.info();
        HistoryEntry.Counts counts = game.counts();
        return Checksums.appendTo(new Object[] {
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
        });
    }

    /** Fails unless the row is as it was written. The result must begin with the table's columns, in their order. */
    static void check(ResultSet row) throws SQLException {
        if (!Checksums.match(row, 2, VALUES)) {
            throw Sql.damage("a game has the wrong checksum");
        }
    }

    static HistoryEntry read(ResultSet row) throws SQLException {
        check(row);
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
