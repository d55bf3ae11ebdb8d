package org.fangkuai.net;

import java.nio.charset.StandardCharsets;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.util.Lazy;

/** A message on its way to some connections. It is encoded once for all of them, and only if one is a socket. */
record Outgoing(ServerMessage message, Lazy<byte[]> bytes) {
    Outgoing(ServerMessage message) {
        this(message, new Lazy<>(() -> ServerJson.write(message).getBytes(StandardCharsets.UTF_8)));
    }
}
