package org.fangkuai.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.DuplexChannel;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Ends a connection so that its last words arrive. Closing a socket with unread input would reset it, and the client
 * would never learn why. So input is thrown away until the client closes too, or the time is up.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class LingeringClose extends SimpleChannelInboundHandler<ByteBuf> {
    private static final int MAX_DISCARDED_BYTES = 1 << 20;

    private long discarded;

    private LingeringClose() {}

    static void after(Object lastWords, Channel channel, Duration time) {
        channel.pipeline().addFirst(new LingeringClose());
        channel.writeAndFlush(lastWords).addListener(sent -> ((DuplexChannel) channel).shutdownOutput());
        var deadline = channel.eventLoop().schedule(() -> channel.close(), time.toMillis(), TimeUnit.MILLISECONDS);
        channel.closeFuture().addListener(closed -> deadline.cancel(false));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf input) {
        discarded += input.readableBytes();
        context.channel().config().setAutoRead(discarded < MAX_DISCARDED_BYTES);
    }

    /** The decoders would ask for more input if they heard of this. */
    @Override
    public void channelReadComplete(ChannelHandlerContext context) {}

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        context.close();
    }
}
