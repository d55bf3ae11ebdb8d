package org.fangkuai.history;

import com.google.gson.JsonObject;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fangkuai.json.Json;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Names;

/** Converts between a game and its row in the table {@code games}. */
final class GameRows {
    /** The number of columns between the row's number and its checksum. */
    static final int VALUES = 20;

    private GameRows() {}

    static Object[] write(HistoryEntry game) {
        ReplayInfo info = game.info();
        HistoryEntry.Counts counts = game.counts();
        Optional<RoundResult> round = game.round();
        // A lost race in a room has neither a result nor figures, so empty figures mark it as a game that counts.
        boolean isPlaced = round.flatMap(RoundResult::place).isPresent();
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
            joined(game.splits()),
            game.figures().isEmpty() && !isPlaced ? null : json(game.figures()),
            round.map(RoundResult::match).orElse(null),
            round.map(RoundResult::number).orElse(null),
            round.map(known -> joined(known.wins())).orElse(null),
            round.map(known -> Names.of(known.matchEnding())).orElse(null),
            round.map(GameRows::opponents).orElse(null)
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
                parts(row.getString("splits"), " ").map(Long::valueOf).toList(),
                row.getString("figures") == null ? Map.of() : figures(row.getString("figures")),
                row.getObject("match_id") == null ? Optional.empty() : Optional.of(round(row)));
    }

    private static String opponents(RoundResult round) {
        return round.entrants().isEmpty() ? String.join("\n", round.opponents()) : EntrantRows.write(round.entrants());
    }

    private static RoundResult round(ResultSet row) throws SQLException {
        List<String> lines = parts(row.getString("opponents"), "\n").toList();
        return new RoundResult(
                row.getLong("match_id"),
                row.getInt("round"),
                parts(row.getString("wins"), " ").map(Integer::valueOf).toList(),
                Names.parse(row.getString("match_ending"), Ending.class),
                lines.stream().filter(line -> !EntrantRows.isEntrant(line)).toList(),
                lines.stream()
                        .filter(EntrantRows::isEntrant)
                        .map(EntrantRows::read)
                        .toList());
    }

    /** The figures are JSON, so that SQLite can sort by any of them. */
    private static String json(Map<Stat, Double> figures) {
        JsonObject object = new JsonObject();
        new TreeMap<>(figures).forEach((stat, value) -> object.addProperty(Names.of(stat), value));
        return object.toString();
    }

    private static Map<Stat, Double> figures(String json) {
        Map<Stat, Double> figures = new EnumMap<>(Stat.class);
        Json.parseObject(json)
                .asMap()
                .forEach((name, value) -> Stat.named(name).ifPresent(stat -> figures.put(stat, value.getAsDouble())));
        return Map.copyOf(figures);
    }

    private static String joined(List<? extends Number> numbers) {
        return numbers.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }

    private static Stream<String> parts(String text, String separator) {
        return Stream.of(text.split(separator, -1)).filter(part -> !part.isEmpty());
    }
}
