package org.fangkuai.net;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.CorruptedWebSocketFrameException;
import io.netty.handler.codec.http.websocketx.PingWebSocketFrame;
import io.netty.handler.codec.http.websocketx.PongWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketCloseStatus;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.IOException;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.text.Names;

/** The server's end of one WebSocket. */
@SuppressWarnings("FutureReturnValueIgnored")
final class SocketPeer extends SimpleChannelInboundHandler<WebSocketFrame> implements Peer {
    private static final Set<CloseReason> NOT_LOGGED =
            Set.of(CloseReason.LEFT, CloseReason.REPLACED, CloseReason.REMOVED, CloseReason.SERVER_CLOSED);

    private final SocketChannel channel;
    private final InetAddress address;
    private final RoomLoop loop;
    private final ServerContext server;
    private final Visit visit;
    private final Future<?> helloDeadline;
    private final List<byte[]> unwritten = new ArrayList<>();
    private int unwrittenBytes;
    private boolean closed;

    SocketPeer(SocketChannel channel, InetAddress address, RoomLoop loop, RoomId room) {
        this.channel = channel;
        this.address = address;
        this.loop = loop;
        server = loop.server();
        visit = new Visit(loop, room, this);
        helloDeadline = loop.thread()
                .schedule(
                        () -> visit.refuse(CloseReason.SILENT),
                        server.limits().helloTime().toMillis(),
                        TimeUnit.MILLISECONDS);
    }

    @Override
    public Kind kind() {
        return Kind.SOCKET;
    }

    @Override
    public boolean send(Outgoing message) {
        if (unwritten.isEmpty()) {
            loop.flushSoon(this::flush);
        }
        byte[] frame = message.frame().get();
        unwritten.add(frame);
        unwrittenBytes += frame.length;
        if (unwrittenBytes >= channel.bytesBeforeUnwritable()) {
            flush();
        }
        return keepsUp();
    }

    @Override
    public void close(CloseReason reason) {
        if (!closed && !NOT_LOGGED.contains(reason)) {
            server.log().refused(address, Names.of(reason));
        }
        end(reason.code(), Names.of(reason));
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (closed) {
            return;
        }
        if (frame instanceof TextWebSocketFrame text) {
            visit.receive(ClientJson.read(text.text()));
            helloDeadline.cancel(false);
        } else if (frame instanceof CloseWebSocketFrame) {
            visit.dropped();
            end(WebSocketCloseStatus.NORMAL_CLOSURE.code(), "");
        } else if (frame instanceof PingWebSocketFrame) {
            channel.writeAndFlush(new PongWebSocketFrame(frame.content().retain()), channel.voidPromise());
            if (!keepsUp()) {
                visit.refuse(CloseReason.SLOW_READER);
            }
        } else if (!(frame instanceof PongWebSocketFrame)) {
            visit.refuse(CloseReason.BAD_MESSAGE);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        closed = true;
        helloDeadline.cancel(false);
        visit.dropped();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        if (error instanceof ProtocolException broken) {
            visit.refuse(broken.reason());
        } else if (error instanceof DecoderException) {
            visit.refuse(isTooLarge(error) ? CloseReason.TOO_LARGE : CloseReason.BAD_MESSAGE);
        } else {
            if (!(error instanceof IOException)) {
                server.log().failed(error);
            }
            channel.close();
        }
    }

    private static boolean isTooLarge(Throwable error) {
        return error instanceof TooLongFrameException
                || (error instanceof CorruptedWebSocketFrameException frame
                        && frame.closeStatus().equals(WebSocketCloseStatus.MESSAGE_TOO_BIG));
    }

    private boolean keepsUp() {
        return channel.isWritable() || !channel.isActive();
    }

    private void flush() {
        if (!unwritten.isEmpty()) {
            ByteBuf frames = channel.alloc().ioBuffer(unwrittenBytes);
            unwritten.forEach(frames::writeBytes);
            unwritten.clear();
            unwrittenBytes = 0;
            channel.writeAndFlush(frames, channel.voidPromise());
        }
    }

    private void end(int code, String name) {
        if (!closed) {
            closed = true;
            flush();
            LingeringClose.after(
                    new CloseWebSocketFrame(code, name),
                    channel,
                    server.limits().closeTime());
        }
    }
}
