package org.fangkuai.net;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * What waits for one socket. The answer to a hello can be a whole round, so it does not count against the limit, and
 * each part of it is encoded only when the socket can take it.
 */
final class SendQueue {
    private final Channel channel;
    private final int maxBytes;
    private final Queue<Outgoing> answerToHello = new ArrayDeque<>();
    private final Queue<byte[]> later = new ArrayDeque<>();
    private boolean answering = true;
    private int waitingBytes;

    SendQueue(Channel channel, int maxBytes) {
        this.channel = channel;
        this.maxBytes = maxBytes;
    }

    void endAnswerToHello() {
        answering = false;
    }

    /** Returns false if too much is now waiting. */
    boolean add(Outgoing message) {
        if (answering) {
            answerToHello.add(message);
        } else {
            byte[] bytes = message.bytes().get();
            later.add(bytes);
            waitingBytes += bytes.length;
        }
        return waitingBytes <= maxBytes;
    }

    /** Writes as much as the socket takes. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void flush() {
        while (channel.isWritable() && !(answerToHello.isEmpty() && later.isEmpty())) {
            channel.write(new TextWebSocketFrame(Unpooled.wrappedBuffer(next())), channel.voidPromise());
        }
        channel.flush();
    }

    void clear() {
        answerToHello.clear();
        later.clear();
        waitingBytes = 0;
    }

    private byte[] next() {
        if (!answerToHello.isEmpty()) {
            return answerToHello.remove().bytes().get();
        }
        byte[] bytes = later.remove();
        waitingBytes -= bytes.length;
        return bytes;
    }
}
