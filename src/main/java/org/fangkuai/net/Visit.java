package org.fangkuai.net;

import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.jspecify.annotations.Nullable;

/** One connection's stay in a room, from before its hello to its end. It is used only on the room's event loop. */
final class Visit {
    private final RoomLoop loop;
    private final RoomId roomId;
    private final Peer peer;
    private final long number;
    private @Nullable HostedRoom room;
    private boolean over;

    Visit(RoomLoop loop, RoomId roomId, Peer peer) {
        this.loop = loop;
        this.roomId = roomId;
        this.peer = peer;
        number = loop.nextConnection();
    }

    Peer peer() {
        return peer;
    }

    /** The number by which the room knows this connection. */
    long number() {
        return number;
    }

    boolean hasEntered() {
        return room != null;
    }

    void receive(ClientMessage message) {
        if (over) {
            return;
        }
        if (room != null) {
            room.receive(this, message);
        } else if (message instanceof ClientMessage.Hello hello) {
            loop.roomFor(roomId, hello, this).ifPresent(found -> {
                room = found;
                found.enter(this, hello);
            });
        } else {
            close(CloseReason.BAD_MESSAGE);
        }
    }

    /** Closes the connection for a fault of its own, and lets the room decide what becomes of its seat. */
    void refuse(CloseReason reason) {
        if (room != null && !over) {
            room.refuse(this, reason);
        }
        close(reason);
    }

    void dropped() {
        if (room != null && !over) {
            room.dropped(this);
        }
        over = true;
    }

    /** Closes the connection without telling the room. */
    void close(CloseReason reason) {
        if (!over) {
            over = true;
            peer.close(reason);
        }
    }
}
