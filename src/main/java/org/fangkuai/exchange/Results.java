package org.fangkuai.exchange;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.WellText;
import org.fangkuai.engine.Dealt;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.rules.Time;

/** The JSON lines that report how a game stands. */
public final class Results {
    private Results() {}

    public static JsonObject of(Snapshot game) {
        JsonArray rows = new JsonArray();
        WellText.format(game.well()).forEach(rows::add);
        Dealt held = game.supply().held();

        JsonObject result = new JsonObject();
        result.add("rows", rows);
        result.addProperty(
                "piece", game.piece().map(piece -> piece.piece().name()).orElse(null));
        result.add("cells", game.piece().map(Results::cells).orElse(JsonNull.INSTANCE));
        result.addProperty("hold", held == null ? null : held.piece().name());
        result.addProperty("score", game.tally().score());
        result.addProperty("level", game.level());
        result.addProperty("lines", game.tally().rows());
        result.addProperty("attack", game.tally().attack());
        result.addProperty("dropMs", Time.toMillis(game.dropInterval()));
        result.addProperty("over", game.isOver());
        return result;
    }

    public static JsonObject error(String sentence) {
        JsonObject result = new JsonObject();
        result.addProperty("error", sentence);
        return result;
    }

    private static JsonElement cells(Placement placement) {
        JsonArray cells = new JsonArray();
        for (Cell cell : placement.cells()) {
            JsonArray pair = new JsonArray();
            pair.add(cell.x());
            pair.add(cell.y());
            cells.add(pair);
        }
        return cells;
    }
}
