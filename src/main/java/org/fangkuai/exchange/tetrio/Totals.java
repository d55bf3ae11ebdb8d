package org.fangkuai.exchange.tetrio;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.BoardText;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonTree;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/**
 * What a game came to. The totals in a file are its checksum: a simulation that reaches other ones is not the game that
 * was played. The score is left out, because TETR.IO's own is sometimes a few points off.
 *
 * @param board the last board as {@link BoardText} writes it; only some files have one
 */
record Totals(int pieces, int lines, int attack, int garbageCleared, Optional<List<String>> board) {

    static Totals read(JsonTree stats, JsonTree board) {
        stats.require(Json::object);
        JsonTree garbage = stats.get("garbage");
        return new Totals(
                stats.get("piecesplaced").integer(0, Integer.MAX_VALUE),
                stats.get("lines").integer(0, Integer.MAX_VALUE),
                garbage.get("attack").integer(0, Integer.MAX_VALUE, 0),
                garbage.get("cleared").integer(0, Integer.MAX_VALUE, 0),
                board.isPresent() ? Optional.of(board.require(Totals::board)) : Optional.empty());
    }

    /** Refuses a simulated game that differs from these totals. */
    void requireSame(Totals simulated) {
        requireSame(Message.of("tetrio.total.pieces"), pieces, simulated.pieces);
        requireSame(Message.of("tetrio.total.lines"), lines, simulated.lines);
        requireSame(Message.of("tetrio.total.attack"), attack, simulated.attack);
        requireSame(Message.of("tetrio.total.garbageCleared"), garbageCleared, simulated.garbageCleared);
        if (board.isPresent() && !board.equals(simulated.board)) {
            throw new BadInputException("error.tetrio.otherBoard");
        }
    }

    private static void requireSame(Message total, int stored, int simulated) {
        if (stored != simulated) {
            throw new BadInputException("error.tetrio.otherTotal", total, stored, simulated);
        }
    }

    private static List<String> board(JsonElement rows) {
        List<String> lines = Json.list(rows, row -> String.join("", Json.list(row, Totals::cell)));
        return BoardText.formatWithPieces(BoardText.parse(lines));
    }

    private static String cell(JsonElement cell) {
        String name = cell.isJsonNull() ? "." : Json.text(cell);
        return name.length() == 1 ? name : "X";
    }
}
