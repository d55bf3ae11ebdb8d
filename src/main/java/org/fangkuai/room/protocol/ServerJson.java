package org.fangkuai.room.protocol;

import static org.fangkuai.room.protocol.ObjectBuilder.message;

import com.google.gson.JsonArray;
import com.google.gson.JsonPrimitive;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.fangkuai.room.protocol.ServerMessage.Attack;
import org.fangkuai.room.protocol.ServerMessage.Chat;
import org.fangkuai.room.protocol.ServerMessage.Declined;
import org.fangkuai.room.protocol.ServerMessage.Inputs;
import org.fangkuai.room.protocol.ServerMessage.Pong;
import org.fangkuai.room.protocol.ServerMessage.Result;
import org.fangkuai.room.protocol.ServerMessage.Round;
import org.fangkuai.room.protocol.ServerMessage.State;
import org.fangkuai.room.protocol.ServerMessage.Stop;
import org.fangkuai.room.protocol.ServerMessage.Target;
import org.fangkuai.room.protocol.ServerMessage.Welcome;
import org.fangkuai.text.Names;

/** Reads and writes what a server sends. Fields that are not known are ignored. */
public final class ServerJson {
    private ServerJson() {}

    public static String write(ServerMessage message) {
        return toJson(message).build().toString();
    }

    /**
     * Reads a message.
     *
     * @throws ProtocolException if the text is no valid message
     */
    public static ServerMessage read(String text) {
        Field message = Field.parse(text);
        return switch (message.get("type").word()) {
            case "inputs" -> new Inputs(message.get("seat").seat(), BatchJson.read(message));
            case "pong" ->
                new Pong(message.get("sent").large(), message.get("clock").large(), readPings(message.get("pings")));
            case "welcome" ->
                new Welcome(
                        message.get("member").count(),
                        CommonJson.readSecret(message.get("secret")),
                        message.get("clock").large());
            case "state" -> RoomJson.readState(message);
            case "chat" ->
                new Chat(
                        message.get("number").count(),
                        message.get("member").count(),
                        message.get("name").text(Limits.MAX_NAME_LENGTH),
                        message.get("text").text(Limits.MAX_CHAT_LENGTH));
            case "declined" -> new Declined(message.get("cause").constant(Declined.Cause.class));
            case "round" ->
                new Round(RoomJson.readStart(message), message.get("accepted").count());
            case "attack" ->
                new Attack(
                        message.get("number").count(),
                        message.get("from").seat(),
                        BatchJson.readGarbage(message.get("rows"), message.get("hole")));
            case "target" ->
                new Target(message.get("seat").seat(), message.get("chosen").flag());
            case "stop" ->
                new Stop(
                        message.get("count").count(),
                        BatchJson.readStamp(message.get("time")),
                        message.get("won").flag());
            case "result" ->
                new Result(
                        message.get("standings").list(Limits.MIN_PLAYERS, Limits.MAX_PLAYERS, RoomJson::readStanding));
            default -> throw message.get("type").wrong();
        };
    }

    private static ObjectBuilder toJson(ServerMessage message) {
        if (message instanceof Inputs inputs) {
            return BatchJson.write(inputs.batch(), message("inputs").put("seat", inputs.seat()));
        } else if (message instanceof Pong pong) {
            return message("pong")
                    .put("sent", pong.sent())
                    .put("clock", pong.clock())
                    .put("pings", write(pong.pings()));
        } else if (message instanceof Welcome welcome) {
            return message("welcome")
                    .put("member", welcome.member())
                    .put("secret", welcome.secret())
                    .put("clock", welcome.clock());
        } else if (message instanceof State state) {
            return RoomJson.write(state, message("state"));
        } else if (message instanceof Chat chat) {
            return message("chat")
                    .put("number", chat.number())
                    .put("member", chat.member())
                    .put("name", chat.name())
                    .put("text", chat.text());
        } else if (message instanceof Declined declined) {
            return message("declined").put("cause", Names.of(declined.cause()));
        } else if (message instanceof Round round) {
            return RoomJson.write(round.start(), message("round")).put("accepted", round.accepted());
        } else if (message instanceof Attack attack) {
            return message("attack")
                    .put("number", attack.number())
                    .put("from", attack.from())
                    .put("rows", attack.garbage().rows())
                    .put("hole", attack.garbage().hole());
        } else if (message instanceof Target target) {
            return message("target").put("seat", target.seat()).put("chosen", target.chosen());
        } else if (message instanceof Stop stop) {
            return message("stop")
                    .put("count", stop.count())
                    .put("time", stop.time())
                    .put("won", stop.won());
        }
        return message("result").put("standings", ObjectBuilder.array(((Result) message).standings(), RoomJson::write));
    }

    private static JsonArray write(Map<Integer, Integer> pings) {
        return ObjectBuilder.array(
                new TreeMap<>(pings).entrySet(),
                ping -> ObjectBuilder.array(List.of(ping.getKey(), ping.getValue()), JsonPrimitive::new));
    }

    private static Map<Integer, Integer> readPings(Field field) {
        Map<Integer, Integer> pings = new HashMap<>();
        for (List<Field> pair : field.list(0, Limits.MAX_MEMBERS, item -> item.list(2, 2, part -> part))) {
            pings.put(pair.get(0).count(), pair.get(1).integer(0, Limits.MAX_PING_MILLIS));
        }
        return pings;
    }
}
