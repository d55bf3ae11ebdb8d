package org.fangkuai.bench.room;

import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.http.HttpClientCodec;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.websocketx.CloseWebSocketFrame;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolConfig;
import io.netty.handler.codec.http.websocketx.WebSocketClientProtocolHandler;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.ServerAddress;

/** One WebSocket of the generator. It times the inputs that arrive, and hands on the other messages. */
final class Wire extends SimpleChannelInboundHandler<WebSocketFrame> {
    private static final int MASK_BYTES = 4;
    private static final int LONGEST_SHORT_FRAME = 125;

    private final Table table;
    private final Tally tally;
    private final Consumer<String> otherMessages;
    private final CompletableFuture<Channel> open = new CompletableFuture<>();
    private String closeReason = "dropped";

    Wire(Table table, Tally tally, Consumer<String> otherMessages) {
        this.table = table;
        this.tally = tally;
        this.otherMessages = otherMessages;
    }

    CompletableFuture<Channel> connect(ServerAddress server, EventLoop thread) {
        WebSocketClientProtocolConfig config = WebSocketClientProtocolConfig.newBuilder()
                .webSocketUri(new Invitation(server, table.id).uri())
                .generateOriginHeader(false)
                .handleCloseFrames(false)
                .withUTF8Validator(false)
                .build();
        new Bootstrap()
                .group(thread)
                .channel(NioSocketChannel.class)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline()
                                .addLast(
                                        new HttpClientCodec(),
                                        new HttpObjectAggregator(1024),
                                        new WebSocketClientProtocolHandler(config),
                                        Wire.this);
                    }
                })
                .connect(server.host(), server.port())
                .addListener(connected -> {
                    if (!connected.isSuccess()) {
                        open.completeExceptionally(connected.cause());
                    }
                });
        return open;
    }

    void send(byte[] text, long due) {
        Channel channel = open.join();
        channel.writeAndFlush(new TextWebSocketFrame(Unpooled.wrappedBuffer(text)), channel.voidPromise());
        if (tally.counts(due)) {
            tally.messagesUp++;
            tally.bytesUp += framed(text.length) + MASK_BYTES;
        }
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event == WebSocketClientProtocolHandler.ClientHandshakeStateEvent.HANDSHAKE_COMPLETE) {
            open.complete(context.channel());
        }
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, WebSocketFrame frame) {
        if (frame instanceof CloseWebSocketFrame close) {
            closeReason = close.reasonText();
            return;
        }
        String text = frame.content().toString(StandardCharsets.UTF_8);
        if (tally.counts(tally.now())) {
            tally.bytesDown += framed(frame.content().readableBytes());
        }
        if (InputsText.matches(text)) {
            table.received(InputsText.of(text), tally);
        } else {
            otherMessages.accept(text);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        tally.closed.merge(closeReason, 1, Integer::sum);
        open.completeExceptionally(new IllegalStateException("closed during the handshake"));
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        closeReason = closeReason.equals("dropped") ? error.toString() : closeReason;
        context.close();
    }

    private static int framed(int length) {
        return length + (length > LONGEST_SHORT_FRAME ? 4 : 2);
    }
}
