package org.fangkuai.net;

import org.fangkuai.room.protocol.ServerMessage;

/** Opens connections to one room. */
@FunctionalInterface
public interface Connector {
    /** Is told what happens on a connection. It may be called on any thread, but by only one at a time. */
    interface Listener {
        void received(ServerMessage message);

        /** The connection could not be opened, or has ended. This is the last call. */
        void closed(Disconnection how);
    }

    /** Begins to connect, and returns at once. */
    Link connect(Listener listener);
}
