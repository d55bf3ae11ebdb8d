package org.fangkuai.exchange;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.WellText;
import org.fangkuai.coach.Verdict;
import org.fangkuai.engine.Dealt;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.replay.Turn;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Language;
import org.fangkuai.text.Names;

/** The JSON lines that the commands print. */
public final class Results {
    private Results() {}

    public static JsonObject of(Snapshot game) {
        Dealt held = game.supply().held();
        JsonObject result = board(WellText.format(game.well()), game.piece());
        result.addProperty("hold", held == null ? null : held.piece().name());
        result.addProperty("score", game.tally().score());
        result.addProperty("level", game.level());
        result.addProperty("lines", game.tally().rows());
        result.addProperty("attack", game.tally().attack());
        result.addProperty("dropMs", Time.toMillis(game.dropInterval()));
        result.addProperty("over", game.isOver());
        return result;
    }

    public static JsonObject of(Page page) {
        JsonObject result = board(WellText.formatWithPieces(page.well()), page.piece());
        result.addProperty("comment", page.comment());
        return result;
    }

    public static JsonObject of(Verdict verdict, boolean withFinesse, Language language) {
        Turn turn = verdict.turn();
        JsonObject result = new JsonObject();
        result.addProperty("move", turn.number());
        with(Optional.of(turn.lock().piece()), result).addProperty("grade", Names.of(verdict.grade()));
        result.add(
                "better",
                verdict.better()
                        .<JsonElement>map(move -> with(Optional.of(move.placement()), new JsonObject()))
                        .orElse(JsonNull.INSTANCE));
        result.addProperty("reason", language.say(verdict.sentence()));
        result.addProperty(
                "fault",
                verdict.reason().map(reason -> Names.of(reason.fault())).orElse(null));
        result.addProperty(
                "finesseFaults", withFinesse ? Integer.valueOf(turn.fingering().latestExtra()) : null);
        return result;
    }

    public static JsonObject error(String sentence) {
        JsonObject result = new JsonObject();
        result.addProperty("error", sentence);
        return result;
    }

    private static JsonObject board(List<String> lines, Optional<Placement> piece) {
        JsonArray rows = new JsonArray();
        lines.forEach(rows::add);
        JsonObject result = new JsonObject();
        result.add("rows", rows);
        return with(piece, result);
    }

    private static JsonObject with(Optional<Placement> piece, JsonObject result) {
        result.addProperty("piece", piece.map(placed -> placed.piece().name()).orElse(null));
        result.add("cells", piece.map(Results::cells).orElse(JsonNull.INSTANCE));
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
