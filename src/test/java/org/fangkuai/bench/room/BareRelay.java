package org.fangkuai.bench.room;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketServerProtocolHandler;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.fangkuai.net.ServerAddress;

/**
 * The usual Netty relay, to compare the server with. It passes inputs on to the rest of a room unread, and sends any
 * other message back, as a ping's answer would come.
 */
public final class BareRelay extends SimpleChannelInboundHandler<TextWebSocketFrame> {
    private static final int TYPE_AT = "{\"type\":\"".length();

    private final Map<String, List<Channel>> rooms;
    private List<Channel> room = List.of();

    private BareRelay(Map<String, List<Channel>> rooms) {
        this.rooms = rooms;
    }

    public static void main(String[] arguments) {
        Map<String, List<Channel>> rooms = new ConcurrentHashMap<>();
        Channel listener = new ServerBootstrap()
                .group(new MultiThreadIoEventLoopGroup(
                        Runtime.getRuntime().availableProcessors(), NioIoHandler.newFactory()))
                .channel(NioServerSocketChannel.class)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(
                                        new HttpServerCodec(),
                                        new HttpObjectAggregator(1024),
                                        new WebSocketServerProtocolHandler("/room", true),
                                        new BareRelay(rooms));
                    }
                })
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel();
        System.out.println(ServerAddress.of((InetSocketAddress) listener.localAddress()));
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof WebSocketServerProtocolHandler.HandshakeComplete handshake) {
            room = rooms.computeIfAbsent(handshake.requestUri(), path -> new CopyOnWriteArrayList<>());
            room.add(context.channel());
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, TextWebSocketFrame frame) {
        boolean isInputs = frame.content().getByte(frame.content().readerIndex() + TYPE_AT) == 'i';
        for (Channel member : room) {
            if (member.equals(context.channel()) != isInputs) {
                member.writeAndFlush(frame.retainedDuplicate(), member.voidPromise());
            }
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        context.close();
    }
}
