package org.fangkuai.room.protocol;

import static org.fangkuai.room.protocol.ObjectBuilder.message;

import com.google.gson.JsonPrimitive;
import org.fangkuai.room.protocol.ClientMessage.AddBot;
import org.fangkuai.room.protocol.ClientMessage.Chat;
import org.fangkuai.room.protocol.ClientMessage.Configure;
import org.fangkuai.room.protocol.ClientMessage.Hello;
import org.fangkuai.room.protocol.ClientMessage.Inputs;
import org.fangkuai.room.protocol.ClientMessage.Leave;
import org.fangkuai.room.protocol.ClientMessage.Ping;
import org.fangkuai.room.protocol.ClientMessage.Ready;
import org.fangkuai.room.protocol.ClientMessage.Remove;
import org.fangkuai.room.protocol.ClientMessage.Resume;
import org.fangkuai.room.protocol.ClientMessage.Sit;
import org.fangkuai.room.protocol.ClientMessage.Target;
import org.fangkuai.rules.RulesRevision;
import org.fangkuai.text.Names;

/** Reads and writes what a client sends. Fields that are not known are ignored. */
public final class ClientJson {
    private ClientJson() {}

    public static String write(ClientMessage message) {
        return toJson(message).build().toString();
    }

    /**
     * Reads a message.
     *
     * @throws ProtocolException if the text is no valid message, or is the hello of another version
     */
    public static ClientMessage read(String text) {
        Field message = Field.parse(text);
        return switch (message.get("type").word()) {
            case "inputs" -> new Inputs(message.get("round").count(), BatchJson.read(message));
            case "ping" ->
                new Ping(message.get("sent").large(), message.get("millis").integer(0, Limits.MAX_PING_MILLIS));
            case "hello" -> readHello(message);
            case "ready" -> new Ready(message.get("ready").flag(), CommonJson.readHandling(message.get("handling")));
            case "sit" -> new Sit(message.get("seated").flag());
            case "chat" -> new Chat(message.get("text").text(Limits.MAX_CHAT_LENGTH));
            case "configure" -> new Configure(CommonJson.readSettings(message.get("settings")));
            case "addBot" -> new AddBot(CommonJson.readLevel(message.get("level")));
            case "remove" -> new Remove(message.get("member").count());
            case "target" ->
                new Target(
                        message.get("round").count(),
                        message.get("seat").optional().stream()
                                .mapToInt(Field::seat)
                                .findFirst());
            case "leave" -> new Leave();
            default -> throw message.get("type").wrong();
        };
    }

    private static ObjectBuilder toJson(ClientMessage message) {
        if (message instanceof Inputs inputs) {
            return BatchJson.write(inputs.batch(), message("inputs").put("round", inputs.round()));
        } else if (message instanceof Ping ping) {
            return message("ping").put("sent", ping.sent()).put("millis", ping.millis());
        } else if (message instanceof Hello hello) {
            return toJson(hello);
        } else if (message instanceof Ready ready) {
            return message("ready").put("ready", ready.ready()).put("handling", CommonJson.write(ready.handling()));
        } else if (message instanceof Sit sit) {
            return message("sit").put("seated", sit.seated());
        } else if (message instanceof Chat chat) {
            return message("chat").put("text", chat.text());
        } else if (message instanceof Configure configure) {
            return message("configure").put("settings", CommonJson.write(configure.settings()));
        } else if (message instanceof AddBot bot) {
            return message("addBot").put("level", Names.of(bot.level()));
        } else if (message instanceof Remove remove) {
            return message("remove").put("member", remove.member());
        } else if (message instanceof Target target) {
            ObjectBuilder json = message("target").put("round", target.round());
            target.seat().ifPresent(seat -> json.put("seat", seat));
            return json;
        }
        return message("leave");
    }

    private static ObjectBuilder toJson(Hello hello) {
        return message("hello")
                .put("protocol", Limits.PROTOCOL_VERSION)
                .put("rules", RulesRevision.CURRENT.number())
                .put("name", hello.name())
                .put("opens", hello.opens())
                .put("watches", hello.watches())
                .putIfPresent(
                        "resume",
                        hello.resume()
                                .map(resume -> new ObjectBuilder()
                                        .put("secret", resume.secret())
                                        .put("round", resume.round())
                                        .put("received", ObjectBuilder.array(resume.received(), JsonPrimitive::new))
                                        .build()));
    }

    /** The versions are read first, because another version's hello may have other fields. */
    private static Hello readHello(Field hello) {
        requireSame(hello.get("protocol"), Limits.PROTOCOL_VERSION);
        requireSame(hello.get("rules"), RulesRevision.CURRENT.number());
        return new Hello(
                hello.get("name").text(Limits.MAX_NAME_LENGTH),
                hello.get("opens").flag(),
                hello.get("watches").flag(),
                hello.get("resume")
                        .optional()
                        .map(resume -> new Resume(
                                CommonJson.readSecret(resume.get("secret")),
                                resume.get("round").count(),
                                resume.get("received").list(0, Limits.MAX_PLAYERS, Field::count))));
    }

    private static void requireSame(Field version, int ours) {
        int theirs = version.count();
        if (theirs != ours) {
            throw new ProtocolException(
                    theirs < ours ? CloseReason.UPDATE_CLIENT : CloseReason.UPDATE_SERVER,
                    version.name() + " " + theirs + " in place of " + ours);
        }
    }
}
