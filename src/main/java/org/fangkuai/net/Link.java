package org.fangkuai.net;

import org.fangkuai.room.protocol.ClientMessage;

/** A client's end of one connection. Neither method blocks. */
public interface Link {
    /** Sends a message once the connection is open. After a close it does nothing. */
    void send(ClientMessage message);

    /** Closes the connection, after what is waiting has been sent or a short time has passed. */
    void close();
}
