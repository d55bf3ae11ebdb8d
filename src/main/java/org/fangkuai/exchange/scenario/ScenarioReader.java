package org.fangkuai.exchange.scenario;

import com.google.gson.JsonElement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.engine.StartingPosition;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonFields;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.ScenarioMode;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/** Reads a scenario from one line of JSON. */
public final class ScenarioReader {
    private static final int MAX_COORDINATE = 99;

    private ScenarioReader() {}

    public static Scenario read(String line) {
        JsonFields fields = new JsonFields(Json.parseObject(line));
        GameSetup setup = setup(fields);
        long seed = fields.read("seed", value -> Json.whole(value, Long.MIN_VALUE, Long.MAX_VALUE))
                .orElse(0L);
        return new Scenario(
                new GameStart(setup, seed, position(fields, setup.spec().rules())),
                fields.text("keys", Step::parseAll).orElse(List.of()));
    }

    private static GameSetup setup(JsonFields fields) {
        OptionValues rules = fields.text("rules", ScenarioMode::under).orElse(OptionValues.NONE);
        int level = ScenarioMode.startingLevel(rules)
                .map(range -> fields.integer("level", range.min(), range.max(), range.defaultNumber()))
                .orElse(0);
        int speedStep = fields.integer("speedStep", 1, StartingPosition.MAX_POINTS, ScenarioMode.DEFAULT_SPEED_STEP);
        Handling handling = Handling.of(
                fields.integer("das", 0, Handling.LONGEST, Handling.DEFAULT.das()),
                fields.integer("arr", 0, Handling.LONGEST, Handling.DEFAULT.arr()),
                fields.text("kicks", name -> Names.parse(name, KickStyle.ALL, KickStyle::id))
                        .orElse(KickStyle.SRS));
        return new GameSetup(
                new ScenarioMode(),
                ScenarioMode.withSpeedStep(ScenarioMode.withLevel(rules, level), speedStep),
                OptionalLong.empty(),
                Difficulty.numbered(fields.integer("difficulty", 1, Difficulty.values().length, 1)),
                handling);
    }

    private static StartingPosition position(JsonFields fields, RuleSet rules) {
        Board board = fields.read("rows", value -> board(value, rules)).orElse(Board.EMPTY);
        List<Shape> queue = fields.read("shapes", value -> numberedShapes(value, rules))
                .filter(shapes -> !shapes.isEmpty())
                .or(() -> fields.text("queue", letters -> letteredShapes(letters, rules)))
                .orElse(List.of());
        Placement falling = fields.read("start", value -> start(JsonFields.of(value), queue, board, rules))
                .orElse(null);
        return new StartingPosition(
                board,
                queue.isEmpty() && falling != null ? List.of(falling.shape()) : queue,
                null,
                falling,
                fields.integer("score", 0, StartingPosition.MAX_POINTS, 0),
                fields.integer("lines", 0, StartingPosition.MAX_LINES, 0));
    }

    private static Board board(JsonElement value, RuleSet rules) {
        return BoardText.parse(Json.list(value, Json::text), rules.bounds().rows());
    }

    private static List<Shape> numberedShapes(JsonElement value, RuleSet rules) {
        List<Shape> shapes = rules.rotation().shapes();
        List<Shape> queue = Json.list(value, number -> shapes.get(Json.integer(number, 0, shapes.size() - 1)));
        if (!queue.isEmpty() && !rules.randomiser().dealsAnyOrientation()) {
            throw new BadInputException("error.noShapeNumbers");
        }
        if (queue.size() > StartingPosition.MAX_QUEUED) {
            throw new BadInputException("error.queueTooLong", StartingPosition.MAX_QUEUED);
        }
        return queue;
    }

    private static List<Shape> letteredShapes(String text, RuleSet rules) {
        return BoardText.parsePieces(text, StartingPosition.MAX_QUEUED).stream()
                .map(rules.rotation()::spawnShape)
                .toList();
    }

    /**
     * Reads the falling piece's starting placement. The cells determine the shape; if several shapes have that outline,
     * the orientation chooses among them.
     */
    private static Placement start(JsonFields start, List<Shape> queue, Board board, RuleSet rules) {
        List<Cell> cells = start.require("cells", value -> Json.list(value, ScenarioReader::cell));
        Optional<Orientation> facing = start.text("orientation", name -> Names.parse(name, Orientation.class));
        List<Shape> candidates = queue.isEmpty()
                ? rules.rotation().shapes()
                : rules.rotation().shapesOf(queue.get(0).piece());
        Shape shape = candidates.stream()
                .filter(candidate -> candidate.hasOutline(cells))
                .min(Comparator.comparing(candidate -> !facing.equals(Optional.of(candidate.orientation()))))
                .orElseThrow(() -> new BadInputException("error.start.notThePiece"));
        if (facing.isPresent() && !shape.piece().facing(facing.get()).hasOutline(cells)) {
            throw new BadInputException("error.start.orientation", shape.piece(), Names.of(facing.get()));
        }
        Placement placement = shape.covering(cells);
        if (!rules.bounds().fits(board, placement)) {
            throw new BadInputException("error.start.noRoom");
        }
        return placement;
    }

    private static Cell cell(JsonElement value) {
        List<Integer> pair = Json.list(value, number -> Json.integer(number, -MAX_COORDINATE, MAX_COORDINATE));
        if (pair.size() != 2) {
            throw new BadInputException("error.expected.pair", Json.quoted(value));
        }
        return new Cell(pair.get(0), pair.get(1));
    }
}
