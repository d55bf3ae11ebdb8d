package org.fangkuai.exchange.tbp;

import com.google.gson.JsonElement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonFields;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.Spin;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Reads the messages of the Tetris Bot Protocol. */
public final class TbpReader {
    private static final int MAX_COORDINATE = 99;

    private TbpReader() {}

    public static TbpMessage read(String line) {
        JsonFields fields = new JsonFields(Json.parseObject(line));
        return switch (fields.require("type", Json::text).toLowerCase(Locale.ROOT)) {
            case "info" -> new TbpMessage.Info(word(fields, "name"), word(fields, "version"), word(fields, "author"));
            case "rules" -> new TbpMessage.Rules();
            case "ready" -> new TbpMessage.Ready();
            case "error" -> new TbpMessage.Refusal(word(fields, "reason"));
            case "start" -> new TbpMessage.Start(position(fields));
            case "suggest" -> new TbpMessage.Suggest();
            case "suggestion" ->
                new TbpMessage.Suggestion(fields.require("moves", moves -> Json.list(moves, TbpReader::move)), 0);
            case "play" -> new TbpMessage.Play(fields.require("move", TbpReader::move));
            case "new_piece" -> new TbpMessage.NewPiece(fields.require("piece", TbpReader::piece));
            case "stop" -> new TbpMessage.Stop();
            case "quit" -> new TbpMessage.Quit();
            default -> new TbpMessage.Unknown();
        };
    }

    /**
     * Returns a piece's cells relative to the protocol's centre, which for I and O differs from this game's reference
     * point.
     */
    static List<Cell> aboutCentre(Piece piece, Orientation orientation) {
        List<Cell> cells = piece.facing(Orientation.NORTH).cells();
        for (int turns = 0; turns < orientation.ordinal(); turns++) {
            cells = cells.stream().map(cell -> new Cell(cell.y(), -cell.x())).toList();
        }
        return cells;
    }

    private static TbpPosition position(JsonFields fields) {
        List<Piece> queue = fields.read("queue", TbpReader::pieces).orElse(List.of());
        if (queue.size() > TbpPosition.LONGEST_QUEUE) {
            throw new BadInputException("error.queueTooLong", TbpPosition.LONGEST_QUEUE);
        }
        List<Piece> bag = fields.read(
                        "randomizer",
                        value -> value.isJsonObject()
                                ? JsonFields.of(value)
                                        .read("bag_state", TbpReader::pieces)
                                        .orElse(List.of())
                                : List.<Piece>of())
                .orElse(List.of());
        return new TbpPosition(
                fields.require("board", TbpReader::board),
                queue,
                fields.read("hold", TbpReader::piece).orElse(null),
                new ComboState(
                        fields.integer("combo", 0, Short.MAX_VALUE, 0),
                        fields.read("back_to_back", Json::flag).orElse(false)),
                Set.copyOf(bag));
    }

    private static Board board(JsonElement value) {
        List<String> rows = new ArrayList<>(Json.list(
                value, row -> String.join("", Json.list(row, cell -> cell.isJsonNull() ? "." : "X"))));
        Collections.reverse(rows);
        return BoardText.parse(rows, TbpPosition.RULES.bounds().rows());
    }

    private static Move move(JsonElement value) {
        JsonFields move = JsonFields.of(value);
        JsonFields place = move.require("location", JsonFields::of);
        Piece piece = place.require("type", TbpReader::piece);
        Orientation orientation = place.require("orientation", name -> Names.parse(Json.text(name), Orientation.class));
        int x = place.require("x", number -> Json.integer(number, -MAX_COORDINATE, MAX_COORDINATE));
        int y = place.require("y", number -> Json.integer(number, -MAX_COORDINATE, MAX_COORDINATE));
        List<Cell> cells = aboutCentre(piece, orientation).stream()
                .map(cell -> cell.plus(x, y))
                .toList();
        return new Move(
                piece.facing(orientation).covering(cells),
                move.text("spin", name -> Names.parse(name, Spin.class)).orElse(Spin.NONE),
                false);
    }

    /**
     * Reads a list of pieces. The protocol's general bag randomiser sends its state as an object instead, which is
     * ignored.
     */
    private static List<Piece> pieces(JsonElement value) {
        return value.isJsonObject() ? List.of() : Json.list(value, TbpReader::piece);
    }

    private static Piece piece(JsonElement value) {
        return Names.parse(Json.text(value), Piece.ALL, Piece::name);
    }

    private static String word(JsonFields fields, String name) {
        return fields.read(name, value -> Message.excerpt(value.isJsonPrimitive() ? value.getAsString() : ""))
                .orElse("");
    }
}
