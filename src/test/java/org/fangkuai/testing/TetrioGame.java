package org.fangkuai.testing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Writes one player's round as TETR.IO stores it. {@link TetrioFiles} puts such games into files.
 *
 * <p>Keys are written as words. A number sets the time in frames, such as {@code 12.5}. {@code +left} presses a key,
 * {@code -left} releases it, {@code left} does both at once, and {@code ^left} was down before the game began.
 */
public final class TetrioGame {
    /** Deals O I T Z J L S, and then J S L I T O Z. The first garbage has its hole in column 5. */
    public static final int SEED = 64_280;

    private static final Map<String, String> KEYS = Map.of(
            "left", "moveLeft",
            "right", "moveRight",
            "down", "softDrop",
            "drop", "hardDrop",
            "cw", "rotateCW",
            "ccw", "rotateCCW",
            "half", "rotate180",
            "hold", "hold");

    private final String player;
    private final JsonObject options = object("""
            {"seed": %d, "hasgarbage": true,
             "handling": {"das": 5, "arr": 0, "dcd": 0, "sdf": 41, "safelock": false, "cancel": false}}""", SEED);
    private final List<JsonObject> events = new ArrayList<>();
    private JsonObject stats = new JsonObject();
    private JsonElement lastBoard = JsonNull.INSTANCE;
    private String ending = "winner";
    private int frame;
    private int subframeTenths;
    private int messages;
    private int attacks;

    public TetrioGame(String player) {
        this.player = player;
        totals(0, 0, 0, 0);
    }

    /** Sets options, written as the members of a JSON object. Quotes may be left out. */
    public TetrioGame options(String members) {
        object("{%s}", members).asMap().forEach(options::add);
        return this;
    }

    public TetrioGame handling(String members) {
        object("{%s}", members).asMap().forEach(options.getAsJsonObject("handling")::add);
        return this;
    }

    public TetrioGame keys(String script) {
        for (String word : script.strip().split("\\s+", -1)) {
            String key = KEYS.get(word.replaceFirst("^[-+^]", ""));
            if (key == null) {
                long tenths = Math.round(Double.parseDouble(word) * 10);
                frame = (int) (tenths / 10);
                subframeTenths = (int) (tenths % 10);
                continue;
            }
            if (!word.startsWith("-")) {
                key("keydown", key, word.startsWith("^"));
            }
            if (!word.startsWith("+") && !word.startsWith("^")) {
                key("keyup", key, false);
            }
        }
        return this;
    }

    /** Garbage arrives and is confirmed in the current frame, from an opponent who has seen all of our attacks. */
    public TetrioGame garbage(int rows) {
        return attack(rows, "ackiid: 1000").confirm(attacks);
    }

    /** Garbage arrives, with more members such as {@code ackiid} or {@code column}. Attacks are numbered from 1. */
    public TetrioGame attack(int rows, String members) {
        return message(
                "interaction", object("{type: garbage, amt: %d, gameid: 7, iid: %d, %s}", rows, ++attacks, members));
    }

    public TetrioGame confirm(int attack) {
        return message("interaction_confirm", object("{type: garbage, gameid: 7, iid: %d}", attack));
    }

    /** The server sends its last message again. */
    public TetrioGame repeatMessage() {
        events.add(events.get(events.size() - 1));
        return this;
    }

    /** Sets the totals that the file stores. A reader refuses the game unless the keys lead to them. */
    public TetrioGame totals(int pieces, int lines, int attack, int garbageCleared) {
        stats = object(
                "{piecesplaced: %d, lines: %d, garbage: {attack: %d, cleared: %d}}",
                pieces, lines, attack, garbageCleared);
        return this;
    }

    /** Sets the totals of a game that clears no line. */
    public TetrioGame pieces(int count) {
        return totals(count, 0, 0, 0);
    }

    /** Stores the last board, given from the top of the stack down, with X for garbage. */
    public TetrioGame lastBoard(String... rows) {
        JsonArray board = new JsonArray();
        Stream.concat(Collections.nCopies(40 - rows.length, "..........").stream(), Stream.of(rows))
                .forEach(row -> {
                    JsonArray cells = new JsonArray();
                    row.toLowerCase(Locale.ROOT)
                            .chars()
                            .forEach(cell ->
                                    cells.add(cell == '.' ? null : cell == 'x' ? "gb" : Character.toString(cell)));
                    board.add(cells);
                });
        lastBoard = board;
        return this;
    }

    /** Sets why the game ended, which it does in the current frame: winner, clear, topout, garbagesmash or another. */
    public TetrioGame ending(String reason) {
        ending = reason;
        return this;
    }

    JsonObject user() {
        JsonObject user = object("{id: 'id-%d'}", player.hashCode());
        user.addProperty("username", player);
        return user;
    }

    boolean survives() {
        return ending.equals("winner");
    }

    JsonObject current() {
        JsonArray all = new JsonArray();
        events.forEach(all::add);
        all.add(object("{frame: %d, type: end, data: {game: {board: %s}}}", frame, lastBoard));
        return object(
                "{frames: %d, events: %s, options: %s, results: {stats: %s, gameoverreason: %s}}",
                frame + 1, all, options, stats, ending);
    }

    JsonObject old() {
        JsonObject named = options.deepCopy();
        named.addProperty("username", player);
        JsonArray all = new JsonArray();
        all.add(object("{frame: 0, type: full, data: {options: %s}}", named));
        events.stream().map(TetrioGame::asOld).forEach(all::add);
        all.add(object(
                "{frame: %d, type: end, data: {reason: %s, export: {stats: %s, game: {board: %s}}}}",
                frame, ending, stats, lastBoard));
        return object("{frames: %d, events: %s}", frame + 1, all);
    }

    /** The old format wraps each message in another, and names an attack by a number of the message. */
    private static JsonObject asOld(JsonObject event) {
        JsonObject message = event.getAsJsonObject("data");
        if (!message.has("id")) {
            return event;
        }
        JsonObject garbage = message.getAsJsonObject("data").deepCopy();
        return object(
                "{frame: %s, type: ige, data: {id: %s, type: ige, data: {type: %s, cid: %s, data: %s}}}",
                event.get("frame"), message.get("id"), message.get("type"), garbage.remove("iid"), garbage);
    }

    private void key(String type, String key, boolean hoisted) {
        events.add(object(
                "{frame: %d, type: %s, data: {key: %s, subframe: 0.%d%s}}",
                frame, type, key, subframeTenths, hoisted ? ", hoisted: true" : ""));
    }

    private TetrioGame message(String type, JsonObject data) {
        events.add(object("{frame: %d, type: ige, data: {id: %d, type: %s, data: %s}}", frame, messages++, type, data));
        return this;
    }

    @SuppressWarnings("AnnotateFormatMethod")
    static JsonObject object(String format, Object... arguments) {
        return JsonParser.parseString(String.format(Locale.ROOT, format, arguments))
                .getAsJsonObject();
    }
}
