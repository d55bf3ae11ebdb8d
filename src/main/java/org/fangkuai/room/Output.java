package org.fangkuai.room;

import java.util.List;
import org.fangkuai.mode.Opponent;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.ServerMessage;

/** What a {@link Room} asks its server to do, in this order. */
public sealed interface Output {
    record Send(List<Long> connections, ServerMessage message) implements Output {
        public Send {
            connections = List.copyOf(connections);
        }
    }

    /** The room has already forgotten the connection, and must be told nothing more of it. */
    record Close(long connection, CloseReason reason) implements Output {}

    /**
     * A seat is waiting for a bot, which takes it as a client that comes back does: with the secret. If the server has
     * no bot to spare, it calls {@link Room#declineBot}.
     */
    record StartBot(Opponent level, String secret) implements Output {}
}
