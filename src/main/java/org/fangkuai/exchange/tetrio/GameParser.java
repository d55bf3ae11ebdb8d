package org.fangkuai.exchange.tetrio;

import com.google.gson.JsonObject;
import java.util.List;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonStream;
import org.fangkuai.json.JsonTree;
import org.fangkuai.text.BadInputException;

/** Reads the JSON of one player's round, in the current or the old format. */
final class GameParser {
    private final EventList events = new EventList();
    private final JsonObject others = new JsonObject();

    /** Reads or skips a member of the game's object. */
    void member(String name, JsonStream json) {
        switch (name) {
            case "events" -> {
                others.addProperty(name, json.isAtList() ? Boolean.TRUE : null);
                json.items(() -> events.add(JsonTree.of(json.value())));
            }
            case "frames", "options", "results" -> others.add(name, json.value());
            default -> json.skip();
        }
    }

    static GameParser read(JsonStream json) {
        GameParser game = new GameParser();
        json.members(name -> game.member(name, json));
        return game;
    }

    boolean hasEvents() {
        return get("events").isPresent();
    }

    /** Returns the seat that this game was played at. An old match names its players only in their options. */
    Seat seat(JsonTree entry, boolean isOldFormat) {
        Player player =
                Seat.player(entry.get("id"), entry.get("username").or(options().get("username")));
        boolean alive = entry.get("alive").word().equals("true");
        try {
            StoredGame game = game(isOldFormat);
            return new Seat(player, ending(), alive, () -> game, game.lastFrame());
        } catch (BadInputException error) {
            return Seat.refused(player, ending(), alive, error.reason());
        }
    }

    /** The rules are checked first, because a game with other rules may also have events that cannot be read. */
    private StoredGame game(boolean isOldFormat) {
        get("events").require(Json::flag);
        options().require(Json::object);
        GameOptions options = GameOptions.read(options(), isOldFormat);
        List<GameEvent> played = events.events();
        int end = Frames.read(events.end().get("frame").or(get("frames")));
        int lastFrame =
                Math.max(end, played.stream().mapToInt(GameEvent::frame).max().orElse(0));
        int frames = get("frames").isPresent() ? Frames.read(get("frames")) : lastFrame;
        JsonTree stats = get("results").get("stats").or(lastState().get("stats"));
        Totals totals = Totals.read(stats, lastState().get("game").get("board"));
        return new StoredGame(options, played, lastFrame, Math.min(frames, lastFrame + 1), totals, ending());
    }

    private JsonTree options() {
        return get("options").or(events.firstState().get("options"));
    }

    private JsonTree lastState() {
        JsonTree end = events.end().get("data");
        return end.get("export").or(end);
    }

    private Ending ending() {
        return Ending.named(get("results")
                .get("gameoverreason")
                .or(lastState().get("gameoverreason"))
                .or(events.end().get("data").get("reason"))
                .word());
    }

    private JsonTree get(String name) {
        return JsonTree.of(others).get(name);
    }
}
