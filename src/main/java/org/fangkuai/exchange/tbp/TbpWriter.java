package org.fangkuai.exchange.tbp;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Row;
import org.fangkuai.position.Move;
import org.fangkuai.text.Names;

/** Writes the messages of the Tetris Bot Protocol. */
public final class TbpWriter {
    private static final String SEVEN_BAG = "seven_bag";
    private static final Gson GSON = new GsonBuilder().serializeNulls().create();

    private TbpWriter() {}

    public static String write(TbpMessage message) {
        JsonObject line = new JsonObject();
        line.addProperty(
                "type",
                message instanceof TbpMessage.NewPiece
                        ? "new_piece"
                        : message instanceof TbpMessage.Refusal
                                ? "error"
                                : message.getClass().getSimpleName().toLowerCase(Locale.ROOT));
        new TreeMap<>(fields(message)).forEach((name, value) -> line.add(name, GSON.toJsonTree(value)));
        return line.toString();
    }

    private static Map<String, Object> fields(TbpMessage message) {
        if (message instanceof TbpMessage.Info info) {
            return Map.of(
                    "name", info.name(), "version", info.version(), "author", info.author(), "features", List.of());
        }
        if (message instanceof TbpMessage.Refusal refusal) {
            return Map.of("reason", refusal.reason());
        }
        if (message instanceof TbpMessage.Start start) {
            return fields(start.position());
        }
        if (message instanceof TbpMessage.Suggestion suggestion) {
            return Map.of(
                    "moves",
                    suggestion.moves().stream().map(TbpWriter::move).toList(),
                    "move_info",
                    Map.of("nodes", suggestion.nodes()));
        }
        if (message instanceof TbpMessage.Play play) {
            return Map.of("move", move(play.move()));
        }
        if (message instanceof TbpMessage.NewPiece next) {
            return Map.of("piece", next.piece().name());
        }
        return message instanceof TbpMessage.Rules ? Map.of("randomizer", SEVEN_BAG) : Map.of();
    }

    private static Map<String, Object> fields(TbpPosition position) {
        JsonArray board = new JsonArray();
        for (int y = 0; y < TbpPosition.RULES.bounds().rows(); y++) {
            Row row = y < position.board().height() ? position.board().rows().get(y) : Row.EMPTY;
            JsonArray cells = new JsonArray();
            for (int x = 0; x < Board.WIDTH; x++) {
                cells.add(row.blockAt(x)
                        .map(block ->
                                block.piece() == null ? "G" : block.piece().name())
                        .orElse(null));
            }
            board.add(cells);
        }
        return Map.of(
                "board",
                board,
                "queue",
                names(position.queue()),
                "hold",
                position.hold() == null ? JsonNull.INSTANCE : position.hold().name(),
                "combo",
                position.comboState().clears(),
                "back_to_back",
                position.comboState().difficult(),
                "randomizer",
                new TreeMap<>(Map.of("type", SEVEN_BAG, "bag_state", names(position.bag()))));
    }

    private static Map<String, Object> move(Move move) {
        Placement placement = move.placement();
        Orientation orientation = placement.shape().orientation();
        Cell corner = Cell.corner(placement.cells());
        Cell fromCentre = Cell.corner(TbpReader.aboutCentre(placement.piece(), orientation));
        Map<String, Object> location = new TreeMap<>(Map.of(
                "type",
                placement.piece().name(),
                "orientation",
                Names.of(orientation),
                "x",
                corner.x() - fromCentre.x(),
                "y",
                corner.y() - fromCentre.y()));
        return new TreeMap<>(Map.of("location", location, "spin", Names.of(move.spin())));
    }

    private static List<String> names(Collection<Piece> pieces) {
        return pieces.stream().map(Piece::name).toList();
    }
}
