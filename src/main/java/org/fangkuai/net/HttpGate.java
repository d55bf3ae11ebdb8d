package org.fangkuai.net;

import com.google.gson.JsonObject;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the one HTTP request of a connection, and either answers it or passes the connection on to a room. */
final class HttpGate extends SimpleChannelInboundHandler<HttpObject> {
    /** A proxy need not remove the prefix under which it offers the server. */
    private static final Pattern ROOM = Pattern.compile(".*" + Invitation.ROOM_PATH + "(\\p{XDigit}{32})");

    private static final String WEBSOCKET_VERSION = "13";

    private final SocketChannel channel;
    private final InetAddress address;
    private final ServerContext server;
    private final BiConsumer<RoomId, FullHttpRequest> upgrade;
    private final Future<?> deadline;
    private boolean decided;

    HttpGate(
            SocketChannel channel,
            InetAddress address,
            ServerContext server,
            BiConsumer<RoomId, FullHttpRequest> upgrade) {
        this.channel = channel;
        this.address = address;
        this.server = server;
        this.upgrade = upgrade;
        deadline = channel.eventLoop()
                .schedule(
                        () -> refuse(HttpResponseStatus.REQUEST_TIMEOUT),
                        server.limits().helloTime().toMillis(),
                        TimeUnit.MILLISECONDS);
    }

    void refuse(HttpResponseStatus status) {
        server.log().refused(address, status);
        answer(status, "text/plain; charset=utf-8", status.reasonPhrase());
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, HttpObject message) {
        if (decided || !(message instanceof HttpRequest request)) {
            return;
        }
        if (request.decoderResult().isFailure()) {
            refuse(HttpResponseStatus.BAD_REQUEST);
        } else if (request.headers().contains(HttpHeaderNames.ORIGIN)) {
            refuse(HttpResponseStatus.FORBIDDEN);
        } else if (!request.method().equals(HttpMethod.GET)) {
            refuse(HttpResponseStatus.METHOD_NOT_ALLOWED);
        } else {
            route(request);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        deadline.cancel(false);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        context.close();
    }

    private void route(HttpRequest request) {
        String path = new QueryStringDecoder(request.uri()).rawPath();
        Matcher room = ROOM.matcher(path);
        if (path.equals("/health")) {
            answer(HttpResponseStatus.OK, "application/json", health());
        } else if (!room.matches()) {
            refuse(HttpResponseStatus.NOT_FOUND);
        } else if (asksForWebSocket(request.headers())) {
            decide();
            FullHttpRequest whole = new DefaultFullHttpRequest(request.protocolVersion(), request.method(), path);
            whole.headers().set(request.headers());
            upgrade.accept(new RoomId(room.group(1)), whole);
        } else {
            refuse(HttpResponseStatus.UPGRADE_REQUIRED);
        }
    }

    private static boolean asksForWebSocket(HttpHeaders headers) {
        return headers.containsValue(HttpHeaderNames.CONNECTION, HttpHeaderValues.UPGRADE, true)
                && headers.contains(HttpHeaderNames.UPGRADE, HttpHeaderValues.WEBSOCKET, true)
                && headers.contains(HttpHeaderNames.SEC_WEBSOCKET_VERSION, WEBSOCKET_VERSION, false)
                && headers.contains(HttpHeaderNames.SEC_WEBSOCKET_KEY);
    }

    private String health() {
        Census census = server.census();
        JsonObject json = new JsonObject();
        json.addProperty("rooms", census.rooms());
        json.addProperty("players", census.players());
        return json.toString();
    }

    private void answer(HttpResponseStatus status, String type, String text) {
        decide();
        byte[] body = (text + "\n").getBytes(StandardCharsets.UTF_8);
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
        response.headers()
                .set(HttpHeaderNames.CONTENT_TYPE, type)
                .setInt(HttpHeaderNames.CONTENT_LENGTH, body.length)
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
                .set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
        LingeringClose.after(response, channel, server.limits().closeTime());
    }

    private void decide() {
        decided = true;
        deadline.cancel(false);
    }
}
