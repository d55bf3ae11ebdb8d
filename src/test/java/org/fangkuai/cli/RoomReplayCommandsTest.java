package org.fangkuai.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoomReplayCommandsTest {
    private static final String FILE = "src/test/resources/samples/replay-3-online.fkr";

    @Test
    void everySeatIsAGameWithItsPlayerAndPlace() {
        List<JsonObject> games = Run.run("", "replay", "info", "--json", FILE).json();

        assertThat(games)
                .map(game -> game.get("player").getAsString() + " " + game.get("place") + " " + game.get("won"))
                .containsExactly("方小块 2 false", "Bob 1 true", "expert 3 false");
        int pieces = games.get(2).get("pieces").getAsInt();
        assertThat(Run.run("", "replay", "moves", "--game", "3", FILE).out()).hasSize(pieces);
        assertThat(Run.run("", "review", "--game", "3", "--json", FILE).out()).hasSize(pieces);
        assertThat(Run.run("", "replay", "verify", FILE).status()).isZero();
    }
}
