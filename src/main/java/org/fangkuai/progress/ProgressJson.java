package org.fangkuai.progress;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonFields;
import org.fangkuai.learn.OwnPuzzle;
import org.fangkuai.learn.ProgressEntry;
import org.fangkuai.learn.puzzle.PuzzleResult;
import org.fangkuai.learn.puzzle.PuzzleText;
import org.fangkuai.learn.puzzle.PuzzleTheme;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/** The format of one line of the progress file. The manual's page on stored data describes it. */
final class ProgressJson {
    private ProgressJson() {}

    static String write(ProgressEntry entry) {
        JsonObject line = new JsonObject();
        if (entry instanceof ProgressEntry.LessonDone done) {
            begin(line, "lesson", done.day()).addProperty("id", done.lesson());
        } else if (entry instanceof ProgressEntry.PuzzleTried tried) {
            PuzzleResult result = tried.result();
            begin(line, "puzzle", result.day()).addProperty("id", result.id());
            line.addProperty("theme", Names.of(result.theme()));
            line.addProperty("rating", result.puzzleRating());
            line.addProperty("solved", result.solved());
        } else if (entry instanceof ProgressEntry.DailyPuzzleSolved daily) {
            begin(line, "dailyPuzzle", daily.day());
        } else if (entry instanceof ProgressEntry.OpenerTried round) {
            begin(line, "opener", round.day()).addProperty("id", round.opener());
            line.addProperty("built", round.built());
            line.addProperty("helped", round.helped());
        } else if (entry instanceof ProgressEntry.GameSearched searched) {
            JsonArray puzzles = new JsonArray();
            searched.puzzles().forEach(own -> puzzles.add(write(own)));
            line.addProperty("kind", "game");
            line.addProperty("id", Long.toString(searched.game()));
            line.add("puzzles", puzzles);
        }
        return line.toString();
    }

    /** Returns empty for a kind of entry that only a newer version knows. */
    static Optional<ProgressEntry> read(String text) {
        JsonFields line = new JsonFields(Json.parseObject(text));
        return switch (line.require("kind", Json::word)) {
            case "lesson" -> Optional.of(new ProgressEntry.LessonDone(line.require("id", Json::word), day(line)));
            case "puzzle" ->
                Optional.of(new ProgressEntry.PuzzleTried(new PuzzleResult(
                        line.require("id", Json::word),
                        line.require("theme", name -> Names.parse(Json.word(name), PuzzleTheme.class)),
                        line.require("rating", number -> Json.integer(number, 0, Short.MAX_VALUE)),
                        line.require("solved", Json::flag),
                        day(line))));
            case "dailyPuzzle" -> Optional.of(new ProgressEntry.DailyPuzzleSolved(day(line)));
            case "opener" ->
                Optional.of(new ProgressEntry.OpenerTried(
                        line.require("id", Json::word),
                        line.require("built", Json::flag),
                        line.require("helped", Json::flag),
                        day(line)));
            case "game" ->
                Optional.of(new ProgressEntry.GameSearched(
                        line.require("id", number -> Json.whole(number, Long.MIN_VALUE, Long.MAX_VALUE)),
                        line.require("puzzles", all -> Json.list(all, own -> ownPuzzle(JsonFields.of(own))))));
            default -> Optional.empty();
        };
    }

    private static JsonObject begin(JsonObject line, String kind, long day) {
        line.addProperty("kind", kind);
        line.addProperty("date", LocalDate.ofEpochDay(day).toString());
        return line;
    }

    private static long day(JsonFields line) {
        return line.require("date", date -> {
            try {
                return LocalDate.parse(Json.word(date)).toEpochDay();
            } catch (DateTimeParseException notADate) {
                throw new BadInputException("error.progress.date", Json.quoted(date));
            }
        });
    }

    private static JsonObject write(OwnPuzzle own) {
        JsonObject result = new JsonObject();
        result.addProperty("mode", own.mode());
        result.addProperty("move", own.move());
        result.addProperty("puzzle", PuzzleText.format(own.puzzle()));
        return result;
    }

    private static OwnPuzzle ownPuzzle(JsonFields own) {
        return new OwnPuzzle(
                own.require("puzzle", text -> PuzzleText.parse(Json.text(text))),
                own.require("mode", id -> Modes.recorded(Json.word(id)).id()),
                own.require("move", number -> Json.integer(number, 1, Integer.MAX_VALUE)));
    }
}
