package org.fangkuai.exchange;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.coach.Grade;
import org.fangkuai.coach.MoveReview;
import org.fangkuai.coach.Plan;
import org.fangkuai.coach.Review;
import org.fangkuai.coach.Takeaway;
import org.fangkuai.engine.QueuedPiece;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.exchange.fumen.Page;
import org.fangkuai.exchange.imported.NumberedGame;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.replay.PlayedMove;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Language;
import org.fangkuai.text.Names;

/** The JSON lines that the commands print. */
public final class JsonOutput {
    private JsonOutput() {}

    public static JsonObject of(Snapshot game) {
        QueuedPiece held = game.pieceQueue().held();
        JsonObject result = board(BoardText.format(game.board()), game.piece());
        result.addProperty("hold", held == null ? null : held.piece().name());
        result.addProperty("score", game.counters().score());
        result.addProperty("level", game.level());
        result.addProperty("lines", game.counters().lines());
        result.addProperty("attack", game.counters().attack());
        result.addProperty("dropMs", Time.toMillis(game.dropInterval()));
        result.addProperty("over", game.isOver());
        return result;
    }

    public static JsonObject of(Page page) {
        JsonObject result = board(BoardText.formatWithPieces(page.board()), page.piece());
        result.addProperty("comment", page.comment());
        return result;
    }

    public static JsonObject of(MoveReview moveReview, boolean withFinesse, Language language) {
        PlayedMove playedMove = moveReview.playedMove();
        JsonObject result = new JsonObject();
        result.addProperty("move", playedMove.number());
        with(Optional.of(playedMove.lock().piece()), result).addProperty("grade", Names.of(moveReview.grade()));
        result.add(
                "better",
                moveReview
                        .better()
                        .<JsonElement>map(move -> with(Optional.of(move.placement()), new JsonObject()))
                        .orElse(JsonNull.INSTANCE));
        result.addProperty("reason", language.say(moveReview.sentence()));
        result.addProperty(
                "fault", moveReview.reason().map(reason -> reason.fault().id()).orElse(null));
        result.addProperty("plan", moveReview.plan().flatMap(Plan::id).orElse(null));
        result.addProperty(
                "cost", moveReview.cost().map(cost -> tenths(cost.amount())).orElse(null));
        result.addProperty(
                "unit", moveReview.cost().map(cost -> Names.of(cost.unit())).orElse(null));
        result.addProperty("advice", moveReview.suggestion().map(language::say).orElse(null));
        result.addProperty(
                "finesseFaults",
                withFinesse ? Integer.valueOf(playedMove.finesse().latestFaults()) : null);
        return result;
    }

    /** A game of a file, with the totals of its last moment. */
    public static JsonObject of(NumberedGame game, Source source, Snapshot end) {
        JsonObject result = new JsonObject();
        result.addProperty("game", game.number());
        result.addProperty("round", game.roundNumber());
        result.addProperty("player", game.player().name());
        result.addProperty("source", Names.of(source));
        result.addProperty("pieces", end.counters().pieces());
        result.addProperty("lines", end.counters().lines());
        result.addProperty("attack", end.counters().attack());
        result.addProperty("score", end.counters().score());
        result.addProperty("millis", end.elapsed() / Time.MILLISECOND);
        result.addProperty("won", game.isWon());
        game.place().ifPresent(place -> result.addProperty("place", place));
        return result;
    }

    public static JsonObject of(NumberedGame game, PlayedMove move) {
        JsonObject result = new JsonObject();
        result.addProperty("game", game.number());
        result.addProperty("move", move.number());
        with(Optional.of(move.lock().piece()), result)
                .addProperty("lines", move.lock().clear().lines());
        return result;
    }

    public static JsonObject of(Review review, Language language) {
        JsonObject result = new JsonObject();
        result.addProperty(
                "accuracy",
                review.accuracy().isPresent()
                        ? Double.valueOf(tenths(100 * review.accuracy().getAsDouble()))
                        : null);
        result.addProperty("moves", review.moveReviews().size());
        Stream.of(Grade.values()).forEach(grade -> result.addProperty(Names.of(grade), review.count(grade)));
        result.addProperty(
                "takeaway",
                review.takeaway().map(Takeaway::sentence).map(language::say).orElse(null));
        return result;
    }

    private static double tenths(double number) {
        return Math.round(10 * number) / 10.0;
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
        result.add("cells", piece.map(JsonOutput::cells).orElse(JsonNull.INSTANCE));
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
