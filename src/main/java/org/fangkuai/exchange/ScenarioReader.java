package org.fangkuai.exchange;

import com.google.gson.JsonElement;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.board.WellText;
import org.fangkuai.engine.Position;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Sandbox;
import org.fangkuai.mode.Setup;
import org.fangkuai.rules.Difficulty;
import org.fangkuai.rules.Family;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Levels;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Uniform;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;

/** Reads a scenario from one line of JSON. */
public final class ScenarioReader {
    private static final int FARTHEST_CELL = 99;

    private ScenarioReader() {}

    public static Scenario read(String line) {
        Fields fields = new Fields(Json.parseObject(line));
        Setup setup = setup(fields);
        long seed = fields.read("seed", value -> Json.whole(value, Long.MIN_VALUE, Long.MAX_VALUE))
                .orElse(0L);
        return new Scenario(
                new Opening(setup, seed, position(fields, setup.plan().rules())),
                fields.text("keys", Step::parseAll).orElse(List.of()));
    }

    private static Setup setup(Fields fields) {
        Family family =
                fields.text("rules", name -> Names.parse(name, Family.class)).orElse(Family.CLASSIC);
        int level = family.hasStartingLevel()
                ? fields.integer("level", family.lowestStart(), family.highestStart(), family.lowestStart())
                : 0;
        int speedStep = fields.integer("speedStep", 1, Position.MOST_POINTS, Levels.ByScore.DEFAULT_SPEED_STEP);
        Handling handling = Handling.of(
                fields.integer("das", 0, Handling.LONGEST, Handling.DEFAULT.das()),
                fields.integer("arr", 0, Handling.LONGEST, Handling.DEFAULT.arr()),
                fields.text("kicks", name -> Names.parse(name, KickStyle.ALL, KickStyle::id))
                        .orElse(KickStyle.SRS));
        return new Setup(
                new Sandbox(),
                Sandbox.choices(family, level, speedStep, /* levelStays= */ false),
                OptionalLong.empty(),
                Difficulty.numbered(fields.integer("difficulty", 1, Difficulty.values().length, 1)),
                handling);
    }

    private static Position position(Fields fields, RuleSet rules) {
        Well well = fields.read("rows", value -> well(value, rules)).orElse(Well.EMPTY);
        List<Shape> queue = fields.read("shapes", value -> numberedShapes(value, rules))
                .filter(shapes -> !shapes.isEmpty())
                .or(() -> fields.text("queue", letters -> letteredShapes(letters, rules)))
                .orElse(List.of());
        Placement falling = fields.read("start", value -> start(Fields.of(value), queue, well, rules))
                .orElse(null);
        return new Position(
                well,
                queue.isEmpty() && falling != null ? List.of(falling.shape()) : queue,
                null,
                falling,
                fields.integer("score", 0, Position.MOST_POINTS, 0),
                fields.integer("lines", 0, Position.MOST_ROWS, 0));
    }

    private static Well well(JsonElement value, RuleSet rules) {
        return WellText.parse(Json.list(value, Json::text), rules.bounds().rows());
    }

    private static List<Shape> numberedShapes(JsonElement value, RuleSet rules) {
        List<Shape> shapes = rules.rotation().shapes();
        List<Shape> queue = Json.list(value, number -> shapes.get(Json.integer(number, 0, shapes.size() - 1)));
        if (!queue.isEmpty() && !rules.randomiser().equals(Uniform.SHAPES)) {
            throw new BadInputException("error.noShapeNumbers");
        }
        if (queue.size() > Position.MOST_QUEUED) {
            throw new BadInputException("error.queueTooLong", Position.MOST_QUEUED);
        }
        return queue;
    }

    private static List<Shape> letteredShapes(String text, RuleSet rules) {
        return WellText.parsePieces(text, Position.MOST_QUEUED).stream()
                .map(rules.rotation()::spawnShape)
                .toList();
    }

    /** The cells decide the shape. Where several have their outline, the orientation chooses among them. */
    private static Placement start(Fields start, List<Shape> queue, Well well, RuleSet rules) {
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
        if (!rules.bounds().fits(well, placement)) {
            throw new BadInputException("error.start.noRoom");
        }
        return placement;
    }

    private static Cell cell(JsonElement value) {
        List<Integer> pair = Json.list(value, number -> Json.integer(number, -FARTHEST_CELL, FARTHEST_CELL));
        if (pair.size() != 2) {
            throw new BadInputException("error.expected.pair", Json.quoted(value));
        }
        return new Cell(pair.get(0), pair.get(1));
    }
}
