package org.fangkuai.net;

import io.netty.channel.ChannelInitializer;
import io.netty.channel.group.ChannelGroup;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.Utf8FrameValidator;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import io.netty.util.AttributeKey;
import java.net.InetAddress;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.fangkuai.net.ConnectionCounter.Admission;
import org.fangkuai.room.protocol.Limits;

/** Takes each new socket through its HTTP request, and then moves it to the event loop of its room. */
@SuppressWarnings("FutureReturnValueIgnored")
final class SocketAcceptor extends ChannelInitializer<SocketChannel> {
    private static final AttributeKey<Boolean> UPGRADED = AttributeKey.valueOf(SocketAcceptor.class, "upgraded");
    private static final WebSocketDecoderConfig FRAMES = WebSocketDecoderConfig.newBuilder()
            .maxFramePayloadLength(Limits.MAX_MESSAGE_BYTES)
            .closeOnProtocolViolation(false)
            .build();

    private final ServerContext server;
    private final Function<RoomId, RoomLoop> loops;
    private final ChannelGroup sockets;
    private final ConnectionCounter counter;

    SocketAcceptor(ServerContext server, Function<RoomId, RoomLoop> loops, ChannelGroup sockets) {
        this.server = server;
        this.loops = loops;
        this.sockets = sockets;
        counter = new ConnectionCounter(server.limits());
    }

    @Override
    protected void initChannel(SocketChannel channel) {
        InetAddress address = channel.remoteAddress().getAddress();
        Admission admission = counter.open(address);
        if (admission == Admission.DROPPED) {
            channel.close();
            return;
        }
        sockets.add(channel);
        channel.closeFuture().addListener(closed -> release(channel, address, admission));
        HttpGate gate = new HttpGate(channel, address, server, (room, request) -> move(channel, room, request));
        channel.pipeline().addLast(new HttpServerCodec(), gate);
        if (admission != Admission.ADMITTED) {
            gate.refuse(
                    admission == Admission.SERVER_FULL
                            ? HttpResponseStatus.SERVICE_UNAVAILABLE
                            : HttpResponseStatus.TOO_MANY_REQUESTS);
        }
    }

    /** A seat outlives its socket, so one address could otherwise fill the server by connecting over and over. */
    private void release(SocketChannel channel, InetAddress address, Admission admission) {
        counter.closed(admission);
        if (channel.hasAttr(UPGRADED) && !channel.eventLoop().isShuttingDown()) {
            channel.eventLoop().schedule(() -> counter.forget(address), Limits.SEAT_HELD, TimeUnit.MICROSECONDS);
        } else if (admission == Admission.ADMITTED) {
            counter.forget(address);
        }
    }

    private void move(SocketChannel channel, RoomId room, FullHttpRequest request) {
        RoomLoop loop = loops.apply(room);
        channel.config().setAutoRead(false);
        channel.deregister()
                .addListener(left -> loop.thread().register(channel).addListener(arrived -> {
                    if (arrived.isSuccess() && channel.isActive()) {
                        upgrade(channel, loop, room, request);
                    } else {
                        channel.close();
                    }
                }));
    }

    private void upgrade(SocketChannel channel, RoomLoop loop, RoomId room, FullHttpRequest request) {
        InetAddress address = channel.remoteAddress().getAddress();
        channel.attr(UPGRADED).set(true);
        new WebSocketServerHandshaker13(request.uri(), null, FRAMES)
                .handshake(channel, request)
                .addListener(answered -> {
                    if (!answered.isSuccess()) {
                        channel.close();
                        return;
                    }
                    channel.pipeline().remove(HttpGate.class);
                    channel.pipeline()
                            .addLast(
                                    new RateLimiter(server.limits(), server.clock()),
                                    new Utf8FrameValidator(false),
                                    new WebSocketFrameAggregator(Limits.MAX_MESSAGE_BYTES),
                                    new SocketPeer(channel, address, loop, room));
                    channel.config().setAutoRead(true);
                });
    }
}
