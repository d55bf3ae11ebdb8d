package org.fangkuai.exchange.jstris;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.Reader;
import java.util.List;
import java.util.Optional;
import org.fangkuai.exchange.imported.Player;
import org.fangkuai.exchange.imported.ReplayFile;
import org.fangkuai.exchange.imported.Round;
import org.fangkuai.exchange.imported.Source;
import org.fangkuai.json.Json;
import org.fangkuai.json.JsonStream;
import org.fangkuai.json.JsonTree;
import org.fangkuai.replay.MoveList;

/** Reads a Jstris replay. It is given the members of the replay's JSON one by one, which a code is unpacked into. */
public final class JstrisReader {
    private final JsonObject members = new JsonObject();

    /** Returns the JSON of the replay code with which a text begins. */
    public static String unpack(Reader code) throws IOException {
        return ReplayCode.unpack(code);
    }

    /** Reads a member of the JSON's object if it belongs to such a replay, and returns whether it does. */
    public boolean member(String name, JsonStream json) {
        boolean isOurs = name.equals("c") || name.equals("d");
        if (isOurs) {
            members.add(name, name.equals("d") ? json.wrappedValue() : json.value());
        }
        return isOurs;
    }

    /** Simulates the game that was read. Returns empty if the JSON had none, and so is not such a replay. */
    public Optional<ReplayFile> finish() {
        JsonTree replay = JsonTree.of(members);
        if (!replay.get("c").get("seed").or(replay.get("c").get("v")).isPresent()) {
            return Optional.empty();
        }
        JstrisSettings settings = JstrisSettings.read(replay.get("c"));
        List<Action> actions = ActionDecoder.decode(replay.get("d").require(Json::text));
        MoveList game = new MoveList(List.of(new Simulator(settings).play(actions)));
        Round round = new Round.Played(List.of(Player.UNNAMED), List.of(), game);
        return Optional.of(new ReplayFile(
                Source.JSTRIS, settings.startedAt(), Optional.of(settings.mode().kind()), List.of(round)));
    }
}
