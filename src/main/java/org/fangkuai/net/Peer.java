package org.fangkuai.net;

import org.fangkuai.room.protocol.CloseReason;

/** The server's end of one connection. It is used only on its room's event loop, and never blocks. */
interface Peer {
    /** Who is at the other end. */
    enum Kind {
        SOCKET,
        /** The player in whose game the server runs. */
        LOCAL_HOST,
        BOT
    }

    Kind kind();

    /** Queues a message, and returns false if too much is now waiting. */
    boolean send(Outgoing message);

    void close(CloseReason reason);
}
