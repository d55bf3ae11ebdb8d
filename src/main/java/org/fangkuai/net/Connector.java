package org.fangkuai.net;

import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.text.Message;

/** Opens connections to one room. */
@FunctionalInterface
public interface Connector {
    /** Is told what happens on a connection. It may be called on any thread, but by only one at a time. */
    interface Listener {
        void received(ServerMessage message);

        /**
         * The connection could not be opened, or has ended. This is the last call.
         *
         * @param temporary whether it is worth trying again, as it is when the network has failed
         */
        void closed(Message why, boolean temporary);
    }

    /** Begins to connect, and returns at once. */
    Link connect(Listener listener);
}
