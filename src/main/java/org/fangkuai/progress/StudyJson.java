package org.fangkuai.progress;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.engine.Counters;
import org.fangkuai.engine.EditablePosition;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonFields;
import org.fangkuai.learn.analysis.Study;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/** The format of a saved position. The manual's page on stored data describes it. */
final class StudyJson {
    static final int VERSION = 1;

    private StudyJson() {}

    static String write(String name, Study study) {
        GameSetup setup = study.start().setup();
        JsonObject options = new JsonObject();
        new TreeMap<>(setup.choices().values()).forEach(options::addProperty);
        JsonArray steps = new JsonArray();
        study.steps().forEach(step -> steps.add(write(step)));
        JsonObject file = new JsonObject();
        file.addProperty("version", VERSION);
        file.addProperty("name", name);
        file.addProperty("mode", setup.mode().id());
        file.add("options", options);
        file.addProperty("current", study.current());
        file.add("steps", steps);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(file) + "\n";
    }

    static SavedStudy read(String fileName, String text) {
        JsonFields file = new JsonFields(Json.parseObject(text));
        if (file.require("version", value -> Json.integer(value, 1, Integer.MAX_VALUE)) > VERSION) {
            throw new BadInputException("error.study.newer");
        }
        Map<String, String> options = new HashMap<>();
        file.require("options", Json::object).asMap().forEach((key, value) -> options.put(key, Json.word(value)));
        Mode mode = Modes.recorded(file.require("mode", Json::word));
        GameStart start = new GameSetup(
                        mode, new OptionValues(options), OptionalLong.empty(), Difficulty.EASY, Handling.DEFAULT)
                .gameStart(0);
        EditablePosition first = EditablePosition.of(start.newGame().snapshot()).withoutGoal();
        List<Study.Step> steps = new ArrayList<>();
        file.require("steps", all -> Json.list(all, JsonFields::of))
                .forEach(step -> steps.add(step(step, steps.size(), first)));
        if (steps.isEmpty()) {
            throw new BadInputException("error.missing", "steps");
        }
        Study study = new Study(start, steps, file.integer("current", 0, steps.size() - 1, 0));
        return new SavedStudy(fileName, file.require("name", Json::text), study);
    }

    private static JsonObject write(Study.Step step) {
        EditablePosition position = step.position();
        JsonArray rows = new JsonArray();
        BoardText.formatWithPieces(position.board()).forEach(rows::add);
        JsonObject result = new JsonObject();
        result.addProperty("parent", step.parent());
        step.move().ifPresent(move -> result.add("move", write(move)));
        result.add("rows", rows);
        result.addProperty("hold", position.held().map(Piece::name).orElse(""));
        result.addProperty("queue", BoardText.formatPieces(position.queue()));
        result.addProperty("score", position.counters().score());
        result.addProperty("lines", position.counters().lines());
        result.addProperty("combo", position.counters().comboState().clears());
        result.addProperty("streak", position.counters().comboState().streak());
        result.addProperty("comment", step.comment());
        return result;
    }

    private static JsonObject write(Move move) {
        JsonArray cells = new JsonArray();
        move.placement().cells().forEach(cell -> cells.add(cell.y() * Board.WIDTH + cell.x()));
        JsonObject result = new JsonObject();
        result.addProperty("piece", move.placement().piece().name());
        result.add("cells", cells);
        result.addProperty("spin", Names.of(move.spin()));
        result.addProperty("hold", move.hold());
        return result;
    }

    private static Study.Step step(JsonFields step, int index, EditablePosition first) {
        Counters counters = new Counters(
                step.read("score", value -> Json.whole(value, 0, Long.MAX_VALUE / 2))
                        .orElse(0L),
                step.integer("lines", 0, StartingPosition.MAX_LINES, 0),
                0,
                0,
                new ComboState(
                        step.integer("combo", 0, StartingPosition.MAX_LINES, 0),
                        step.integer("streak", 0, StartingPosition.MAX_LINES, 0)));
        EditablePosition position = first.with(
                        BoardText.parse(step.require("rows", rows -> Json.list(rows, Json::text))))
                .withHeld(step.text("hold", letter -> BoardText.parsePieces(letter, 1))
                        .flatMap(held -> held.stream().findFirst()))
                .withQueue(step.require(
                        "queue", letters -> BoardText.parsePieces(Json.text(letters), StartingPosition.MAX_QUEUED)))
                .with(counters);
        return new Study.Step(
                step.require("parent", value -> Json.integer(value, Math.min(0, index - 1), index - 1)),
                step.read("move", value -> move(JsonFields.of(value))),
                position,
                step.read("comment", Json::text).orElse(""));
    }

    private static Move move(JsonFields move) {
        Piece piece = move.require("piece", name -> Names.parse(Json.word(name), Piece.ALL, Piece::name));
        List<Cell> cells =
                move.require("cells", all -> Json.list(all, cell -> Json.integer(cell, 0, Short.MAX_VALUE))).stream()
                        .map(number -> new Cell(number % Board.WIDTH, number / Board.WIDTH))
                        .toList();
        Placement placement = Stream.of(Orientation.values())
                .map(piece::facing)
                .filter(shape -> shape.hasOutline(cells))
                .findFirst()
                .orElseThrow(() -> new BadInputException("error.study.cells", piece.name()))
                .covering(cells);
        return new Move(
                placement,
                move.require("spin", name -> Names.parse(Json.word(name), Spin.class)),
                move.require("hold", Json::flag));
    }
}
