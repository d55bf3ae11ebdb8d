package org.fangkuai.room.protocol;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.fangkuai.match.MatchRound;
import org.fangkuai.mode.Opponent;
import org.fangkuai.text.Names;

/** Reads and writes the larger parts of a server's messages: the room's state, a round's start and its standings. */
final class RoomJson {
    private static final int MAX_ROUND_NUMBER = 1_000_000;

    private RoomJson() {}

    static ObjectBuilder write(ServerMessage.State state, ObjectBuilder message) {
        return message.put("settings", CommonJson.write(state.settings()))
                .put("host", state.host())
                .put(
                        "members",
                        ObjectBuilder.array(
                                state.members(),
                                member -> person(member.id(), member.name(), member.bot())
                                        .put("seated", member.seated())
                                        .put("ready", member.ready())
                                        .put("connected", member.connected())
                                        .put("wins", member.wins())
                                        .build()))
                .put("playing", state.playing())
                .put("round", state.round());
    }

    static ServerMessage.State readState(Field message) {
        ServerMessage.State state = new ServerMessage.State(
                CommonJson.readSettings(message.get("settings")),
                message.get("host").count(),
                message.get("members")
                        .list(
                                1,
                                Limits.MAX_MEMBERS,
                                member -> new Member(
                                        member.get("member").count(),
                                        member.get("name").text(Limits.MAX_NAME_LENGTH),
                                        member.get("bot").optional().map(CommonJson::readLevel),
                                        member.get("seated").flag(),
                                        member.get("ready").flag(),
                                        member.get("connected").flag(),
                                        member.get("wins").integer(0, Limits.MAX_FIRST_TO))),
                message.get("playing").flag(),
                message.get("round").integer(0, MAX_ROUND_NUMBER));
        message.get("members")
                .require(areDistinct(state.members(), Member::id)
                        && state.players().size() <= state.settings().seats());
        message.get("host").require(state.member(state.host()).isPresent());
        return state;
    }

    static ObjectBuilder write(RoundStart start, ObjectBuilder message) {
        return message.put("id", start.id())
                .put("settings", CommonJson.write(start.settings()))
                .put("match", start.place().match())
                .put("number", start.place().number())
                .put("wins", ObjectBuilder.array(start.place().winsBefore(), JsonPrimitive::new))
                .put("seed", start.seed())
                .put("startsAt", start.startsAt())
                .put(
                        "seats",
                        ObjectBuilder.array(
                                start.seats(),
                                seat -> person(seat.member(), seat.name(), seat.bot())
                                        .put("handling", CommonJson.write(seat.handling()))
                                        .build()));
    }

    static RoundStart readStart(Field message) {
        List<RoundStart.Seat> seats = message.get("seats")
                .list(
                        Limits.MIN_PLAYERS,
                        Limits.MAX_PLAYERS,
                        seat -> new RoundStart.Seat(
                                seat.get("member").count(),
                                seat.get("name").text(Limits.MAX_NAME_LENGTH),
                                seat.get("bot").optional().map(CommonJson::readLevel),
                                CommonJson.readHandling(seat.get("handling"))));
        message.get("seats").require(areDistinct(seats, RoundStart.Seat::member));
        int number = message.get("number").integer(1, MAX_ROUND_NUMBER);
        List<Integer> wins = message.get("wins")
                .list(seats.size(), seats.size(), won -> won.integer(0, Math.min(number, Limits.MAX_FIRST_TO) - 1));
        return new RoundStart(
                message.get("id").integer(1, Integer.MAX_VALUE),
                CommonJson.readSettings(message.get("settings")),
                new MatchRound(message.get("match").large(), number, wins),
                message.get("seed").large(),
                message.get("startsAt").large(),
                seats);
    }

    static JsonObject write(Standing standing) {
        return new ObjectBuilder()
                .put("place", standing.place())
                .put("pieces", standing.pieces())
                .put("lines", standing.lines())
                .put("attack", standing.attack())
                .put("score", standing.score())
                .put("time", standing.time())
                .build();
    }

    static Standing readStanding(Field field) {
        return new Standing(
                field.get("place").integer(1, Limits.MAX_PLAYERS),
                field.get("pieces").count(),
                field.get("lines").count(),
                field.get("attack").count(),
                field.get("score").large(),
                BatchJson.readStamp(field.get("time")));
    }

    private static ObjectBuilder person(int member, String name, Optional<Opponent> bot) {
        return new ObjectBuilder()
                .put("member", member)
                .put("name", name)
                .putIfPresent("bot", bot.map(Names::of).map(JsonPrimitive::new));
    }

    private static <T> boolean areDistinct(List<T> items, ToIntFunction<T> id) {
        return items.stream().mapToInt(id).distinct().count() == items.size();
    }
}
