package org.fangkuai.net;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.Function;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonTree;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Names;
import org.fangkuai.text.VisibleText;

/** The two packets by which games are found. A packet that is wrong in any way reads as empty. */
final class NearbyPackets {
    /** A query is padded to the size of the largest answer, so that a forged sender gains nothing by it. */
    static final int SIZE = 512;

    private static final int VERSION = 1;
    private static final String QUERY = "find";
    private static final String ANSWER = "game";

    private NearbyPackets() {}

    /** The nonce is 32 hexadecimal digits, which an answer must repeat. */
    static byte[] query(String nonce) {
        String text = packet(QUERY, nonce).toString();
        return (text + " ".repeat(SIZE - text.length())).getBytes(StandardCharsets.UTF_8);
    }

    /** Returns the nonce of a query. */
    static Optional<String> readQuery(byte[] bytes) {
        return read(bytes, QUERY, packet -> packet.get("nonce").require(Json::text))
                .filter(nonce -> bytes.length == SIZE && nonce.matches("[0-9a-f]{32}"));
    }

    static byte[] answer(String nonce, int port, RoomId id, RoomSummary room) {
        JsonObject packet = packet(ANSWER, nonce);
        packet.addProperty("port", port);
        packet.addProperty("room", id.digits());
        packet.addProperty("name", room.host());
        packet.addProperty("game", room.game().id());
        packet.addProperty("players", room.players());
        packet.addProperty("seats", room.seats());
        return packet.toString().getBytes(StandardCharsets.UTF_8);
    }

    /** The game's address is the packet's sender, so that an answer cannot point a player to another machine. */
    static Optional<NearbyGame> readAnswer(byte[] bytes, String nonce, InetAddress sender) {
        return read(bytes, ANSWER, packet -> {
            require(packet.get("nonce").require(Json::text).equals(nonce));
            var socket = new InetSocketAddress(sender, number(packet.get("port"), 1, ServerAddress.MAX_PORT));
            RoomId id = new RoomId(packet.get("room").require(Json::text));
            return new NearbyGame(new Invitation(ServerAddress.of(socket), id), summary(packet));
        });
    }

    private static RoomSummary summary(JsonTree packet) {
        String name = packet.get("name").require(Json::text);
        require(name.codePointCount(0, name.length()) <= Limits.MAX_NAME_LENGTH);
        int seats = number(packet.get("seats"), Limits.MIN_PLAYERS, Limits.MAX_PLAYERS);
        return new RoomSummary(
                VisibleText.of(name, Limits.MAX_NAME_LENGTH).strip(),
                Names.parse(packet.get("game").require(Json::text), RoomMode.GAMES, Mode::id),
                number(packet.get("players"), 0, seats),
                seats);
    }

    private static JsonObject packet(String kind, String nonce) {
        JsonObject packet = new JsonObject();
        packet.addProperty("fangkuai", kind);
        packet.addProperty("version", VERSION);
        packet.addProperty("nonce", nonce);
        return packet;
    }

    private static <T> Optional<T> read(byte[] bytes, String kind, Function<JsonTree, T> reader) {
        try {
            require(bytes.length <= SIZE);
            String text = StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString();
            JsonTree packet = JsonTree.of(Json.parseObject(text));
            require(packet.get("fangkuai").require(Json::text).equals(kind));
            require(number(packet.get("version"), 0, Integer.MAX_VALUE) == VERSION);
            return Optional.of(reader.apply(packet));
        } catch (BadInputException | CharacterCodingException wrong) {
            return Optional.empty();
        }
    }

    private static int number(JsonTree field, int min, int max) {
        JsonElement value = field.value();
        require(value instanceof JsonPrimitive primitive && primitive.isNumber());
        return field.integer(min, max);
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new BadInputException("connect.badServer");
        }
    }
}
