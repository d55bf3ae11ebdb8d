package org.fangkuai.net;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.util.Lazy;

/** A message on its way to some connections. Its WebSocket frame is made once for all, and only if one is a socket. */
record Outgoing(ServerMessage message, Lazy<byte[]> frame) {
    private static final byte WHOLE_TEXT_FRAME = (byte) 0x81;

    /** A length from this on is written as this number, followed by two bytes. No message needs more. */
    private static final byte LONG_LENGTH = 126;

    Outgoing(ServerMessage message) {
        this(message, new Lazy<>(() -> frameOf(message)));
    }

    /** Netty's encoder would make the same frame again for each receiver. */
    private static byte[] frameOf(ServerMessage message) {
        byte[] text = ServerJson.write(message).getBytes(StandardCharsets.UTF_8);
        ByteBuffer frame = text.length < LONG_LENGTH
                ? ByteBuffer.allocate(2 + text.length).put(WHOLE_TEXT_FRAME).put((byte) text.length)
                : ByteBuffer.allocate(4 + text.length)
                        .put(WHOLE_TEXT_FRAME)
                        .put(LONG_LENGTH)
                        .putShort((short) text.length);
        return frame.put(text).array();
    }
}
