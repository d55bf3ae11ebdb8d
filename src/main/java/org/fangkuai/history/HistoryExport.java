package org.fangkuai.history;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.io.AtomicFiles;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.Entrant;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Names;

/** Stored games as JSON and as CSV, with the same fields in both. A match has a line for each round. */
public final class HistoryExport {
    private static final List<String> FIELDS = List.of(
            "playedAt",
            "name",
            "rules",
            "mode",
            "options",
            "difficulty",
            "outcome",
            "ranked",
            "score",
            "lines",
            "level",
            "pieces",
            "millis",
            "replay");

    /** The command's CSV was released without these columns, and scripts may count on that. */
    private static final List<String> MATCH_FIELDS =
            List.of("match", "round", "roundsWon", "roundsLost", "place", "opponents");

    /** Matches text that a spreadsheet would interpret as a formula, a number or a date. */
    private static final Pattern NOT_TEXT = Pattern.compile("(?sU)\\s*[=+@＝＋－＠-].*|[\\d\\s.,:/%eE+-]*\\d%?");

    private HistoryExport() {}

    public static JsonObject json(HistoryEntry game, Path replay) {
        JsonObject object = new JsonObject();
        List<JsonPrimitive> values = values(game, replay);
        IntStream.range(0, FIELDS.size()).forEach(index -> object.add(FIELDS.get(index), values.get(index)));
        List<JsonPrimitive> ofMatch = matchValues(game);
        IntStream.range(0, ofMatch.size()).forEach(index -> object.add(MATCH_FIELDS.get(index), ofMatch.get(index)));
        return object;
    }

    /**
     * Returns the games as CSV. The text begins with a byte-order mark, without which a spreadsheet misreads Chinese.
     */
    public static String csv(List<HistoryEntry> games, GameStore store) {
        return csv(FIELDS, games, game -> values(game, store.fileOf(game)).stream());
    }

    /** Writes all games, with the columns that tie the rounds of a match together. */
    public static Path writeCsv(Path file, GameStore store) throws IOException {
        String text = csv(
                Stream.concat(FIELDS.stream(), MATCH_FIELDS.stream()).toList(),
                store.use(History::oldestFirst),
                game -> Stream.concat(values(game, store.fileOf(game)).stream(), matchValues(game).stream()));
        AtomicFiles.replace(file, text.getBytes(StandardCharsets.UTF_8));
        return file;
    }

    private static String csv(
            List<String> fields, List<HistoryEntry> games, Function<HistoryEntry, Stream<JsonPrimitive>> values) {
        StringBuilder text = new StringBuilder("\uFEFF" + String.join(",", fields) + "\r\n");
        for (HistoryEntry game : games) {
            text.append(Stream.concat(values.apply(game).map(HistoryExport::cell), Stream.generate(() -> ""))
                    .limit(fields.size())
                    .collect(Collectors.joining(",", "", "\r\n")));
        }
        return text.toString();
    }

    /** The id begins with a letter, because a spreadsheet would round a number of its length. */
    private static List<JsonPrimitive> matchValues(HistoryEntry game) {
        return game.round().filter(RoundResult::isNumbered).stream()
                .flatMap(round -> Stream.concat(
                        Stream.of(
                                new JsonPrimitive(String.format(Locale.ROOT, "m%016x", round.match())),
                                new JsonPrimitive(round.number()),
                                new JsonPrimitive(round.wins().get(0)),
                                new JsonPrimitive(round.wins().stream()
                                        .skip(1)
                                        .mapToInt(wins -> wins)
                                        .sum())),
                        roomValues(round.entrants())))
                .toList();
    }

    private static Stream<JsonPrimitive> roomValues(List<Entrant> entrants) {
        String opponents = entrants.stream()
                .skip(1)
                .map(other -> other.plainName().isEmpty() ? "#" + other.id() : other.plainName())
                .collect(Collectors.joining(", "));
        return entrants.stream()
                .limit(1)
                .flatMap(own -> Stream.of(new JsonPrimitive(own.place()), new JsonPrimitive(opponents)));
    }

    private static List<JsonPrimitive> values(HistoryEntry game, Path replay) {
        LeaderboardKey category = game.category();
        HistoryEntry.Counts counts = game.counts();
        String options = new TreeMap<>(category.choices().values())
                .entrySet().stream()
                        .filter(option -> !option.getValue().isEmpty())
                        .map(option -> option.getKey() + "=" + option.getValue())
                        .collect(Collectors.joining(" "));
        return List.of(
                new JsonPrimitive(
                        game.playedAt().truncatedTo(ChronoUnit.SECONDS).toString()),
                new JsonPrimitive(game.info().name()),
                new JsonPrimitive(Modes.setupOf(category).spec().rulesName()),
                new JsonPrimitive(category.mode()),
                new JsonPrimitive(options),
                new JsonPrimitive(category.difficulty().number()),
                new JsonPrimitive(Names.of(game.ending())),
                new JsonPrimitive(game.result().isPresent() && !game.isImported()),
                new JsonPrimitive(counts.score()),
                new JsonPrimitive(counts.lines()),
                new JsonPrimitive(counts.level()),
                new JsonPrimitive(counts.pieces()),
                new JsonPrimitive(counts.elapsed() / Time.MILLISECOND),
                new JsonPrimitive(replay.toAbsolutePath().toString()));
    }

    private static String cell(JsonPrimitive value) {
        String text = value.getAsString();
        if (!value.isString()) {
            return text;
        }
        return '"' + (NOT_TEXT.matcher(text).matches() ? "'" : "") + text.replace("\"", "\"\"") + '"';
    }
}
