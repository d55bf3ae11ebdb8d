package org.fangkuai.net;

import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.util.function.LongSupplier;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.ProtocolException;

/** Limits one connection's frames and bytes. It comes before fragments are joined, so that empty ones count too. */
final class RateLimiter extends ChannelInboundHandlerAdapter {
    private final LongSupplier clock;
    private final TokenBucket frames;
    private final TokenBucket bytes;
    private boolean exceeded;

    RateLimiter(ServerLimits limits, LongSupplier clock) {
        this.clock = clock;
        frames = new TokenBucket(limits.frames(), clock.getAsLong());
        bytes = new TokenBucket(limits.bytes(), clock.getAsLong());
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        WebSocketFrame frame = (WebSocketFrame) message;
        long now = clock.getAsLong();
        if (!exceeded && frames.take(1, now) && bytes.take(frame.content().readableBytes(), now)) {
            context.fireChannelRead(frame);
            return;
        }
        frame.release();
        if (!exceeded) {
            exceeded = true;
            context.fireExceptionCaught(new ProtocolException(CloseReason.TOO_FAST, "rate exceeded"));
        }
    }
}
