package org.fangkuai.testing;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;

/** Writes TETR.IO's four kinds of file, and has a match and a sprint ready for any test that needs one. */
public final class TetrioFiles {
    public static final String DATE = "2026-03-01T12:00:00.000Z";

    private TetrioFiles() {}

    /**
     * Ann beats Bob by two rounds to one. She wins the first and the last, and Bob has the first seat in the second.
     * In each round the winner places four pieces and sends a quad, and the loser places six and tops out.
     */
    public static String match() {
        return match(List.of(
                List.of(winner("Ann"), loser("Bob")),
                List.of(winner("Bob"), loser("Ann")),
                List.of(winner("Ann"), loser("Bob"))));
    }

    /** Four rows arrive at 0.5 s and rise at 1 s. The I clears them at 2 s, and the round is won at 7 s. */
    public static TetrioGame winner(String player) {
        return new TetrioGame(player)
                .keys("30")
                .garbage(4)
                .keys("40 +left 50 -left 60 drop 100 cw 120 drop 180 drop 200 hold 220 +right 230 -right 240 drop 420")
                .totals(4, 4, 4, 4);
    }

    /** Piles the pieces up in the middle. Four rows arrive at 2 s, eight at 4 s, and the game is lost at 6 s. */
    public static TetrioGame loser(String player) {
        return new TetrioGame(player)
                .keys("60 drop 110 drop 120")
                .garbage(4)
                .keys("180 drop 230 drop 240")
                .garbage(8)
                .keys("250 left left left drop 360 cw drop")
                .pieces(6)
                .ending("garbagesmash");
    }

    /** Ann clears the one line of her goal with her seventh piece, after 3.5 s. */
    public static String sprint() {
        return solo(new TetrioGame("Ann")
                .options("hasgarbage: false, objective_type: lines, objective_count: 1")
                .keys("20 +left 30 -left drop 60 left drop 100 +left 110 -left drop 130 +left 140 -left drop")
                .keys("170 right right right drop 180 left left drop 200 ccw +right 208 -right 209 drop")
                .totals(7, 1, 0, 0)
                .ending("clear"));
    }

    public static String solo(TetrioGame game) {
        return TetrioGame.object(
                        "{gamemode: custom, ts: '%s', users: [%s], replay: %s}", DATE, game.user(), game.current())
                .toString();
    }

    public static String oldSolo(TetrioGame game) {
        return TetrioGame.object("{user: %s, ts: '%s', gametype: custom, data: %s}", game.user(), DATE, game.old())
                .toString();
    }

    public static String match(List<List<TetrioGame>> rounds) {
        JsonArray all = array(
                rounds,
                round -> array(round, game -> {
                    JsonObject entry = game.user();
                    entry.addProperty("alive", game.survives());
                    entry.add("replay", game.current());
                    return entry;
                }));
        return TetrioGame.object("{gamemode: league, ts: '%s', replay: {rounds: %s}}", DATE, all)
                .toString();
    }

    public static String oldMatch(List<List<TetrioGame>> rounds) {
        JsonArray all = array(rounds, round -> TetrioGame.object("{replays: %s}", array(round, TetrioGame::old)));
        return TetrioGame.object("{ts: '%s', gametype: league, data: %s}", DATE, all)
                .toString();
    }

    private static <T> JsonArray array(List<T> items, Function<T, JsonElement> toJson) {
        JsonArray array = new JsonArray();
        items.stream().map(toJson).forEach(array::add);
        return array;
    }
}
