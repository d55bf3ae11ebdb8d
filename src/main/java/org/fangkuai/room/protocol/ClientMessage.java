package org.fangkuai.room.protocol;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.fangkuai.mode.Opponent;
import org.fangkuai.rules.Handling;
import org.fangkuai.text.VisibleText;

/** What a client may say to a room. */
public sealed interface ClientMessage {
    /**
     * The first message of every connection. On the wire it also names the protocol's version and the rules' revision.
     *
     * @param opens whether the room is to be opened if it does not exist
     * @param watches whether to be a spectator even if a seat is free
     */
    record Hello(String name, boolean opens, boolean watches, Optional<Resume> resume) implements ClientMessage {
        public Hello {
            name = VisibleText.of(name.strip(), Limits.MAX_NAME_LENGTH);
        }

        public Hello(String name, boolean opens, boolean watches) {
            this(name, opens, watches, Optional.empty());
        }

        public Hello resuming(Resume where) {
            return new Hello(name, /* opens= */ false, watches, Optional.of(where));
        }
    }

    /**
     * Where a member who comes back had got to.
     *
     * @param round the id of the latest round that the client knows, or 0
     * @param received how many inputs it has of each board of that round
     */
    record Resume(String secret, int round, List<Integer> received) {
        public Resume {
            received = List.copyOf(received);
        }
    }

    /**
     * Asks for a {@link ServerMessage.Pong}.
     *
     * @param sent the time on the client's clock
     * @param millis the round trip of the previous ping, for the others to see
     */
    record Ping(long sent, int millis) implements ClientMessage {}

    /** The handling holds for the whole of the next round. */
    record Ready(boolean ready, Handling handling) implements ClientMessage {}

    /** Takes a free seat, or gives it up to watch. */
    record Sit(boolean seated) implements ClientMessage {}

    record Chat(String text) implements ClientMessage {
        public Chat {
            text = VisibleText.of(text.strip(), Limits.MAX_CHAT_LENGTH);
        }
    }

    record Configure(RoomSettings settings) implements ClientMessage {}

    record AddBot(Opponent level) implements ClientMessage {}

    record Remove(int member) implements ClientMessage {}

    /** Chooses the seat to attack. Without one, the server chooses. */
    record Target(int round, OptionalInt seat) implements ClientMessage {}

    record Inputs(int round, Batch batch) implements ClientMessage {}

    record Leave() implements ClientMessage {}
}
