package org.fangkuai.net;

import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.text.Names;
import org.jspecify.annotations.Nullable;

/** One connection of a {@link SocketConnector}. */
final class SocketLink implements Link, WebSocket.Listener {
    /** About half a minute of play. */
    static final int MAX_UNSENT = 1000;

    private static final long CLOSE_MILLIS = 1000;

    // These are several times what a late spectator is sent while it catches up.
    private static final Rate FRAMES = new Rate(2000, 50_000);
    private static final Rate CHARACTERS = new Rate(1 << 20, 8 << 20);

    private final ServerAddress server;
    private final Connector.Listener listener;
    private final Executor threads;
    private final Executor afterCloseTime;
    private final CompletableFuture<WebSocket> opened = new CompletableFuture<>();
    private final AtomicInteger unsent = new AtomicInteger();

    // The JDK calls a WebSocket's listener one call at a time.
    private final StringBuilder partial = new StringBuilder();
    private final TokenBucket frames = new TokenBucket(FRAMES, Microseconds.now());
    private final TokenBucket characters = new TokenBucket(CHARACTERS, Microseconds.now());
    private boolean hasReceived;

    /** The listener has a lock of its own, so that a sender never waits for it. */
    private final Object listenerLock = new Object();

    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();

    /** The JDK takes one message at a time, so each is chained to the one before it. */
    private CompletableFuture<WebSocket> lastSend = opened;

    private volatile boolean closing;

    SocketLink(ServerAddress server, Connector.Listener listener, Executor threads) {
        this.server = server;
        this.listener = listener;
        this.threads = threads;
        afterCloseTime = CompletableFuture.delayedExecutor(CLOSE_MILLIS, TimeUnit.MILLISECONDS, threads);
    }

    @Override
    public synchronized void send(ClientMessage message) {
        if (closing) {
            return;
        }
        if (unsent.incrementAndGet() > MAX_UNSENT) {
            closing = true;
            threads.execute(() -> abort(Disconnection.LOST));
            return;
        }
        String text = ClientJson.write(message);
        enqueue(socket -> socket.sendText(text, true).whenComplete(this::sent));
    }

    @Override
    public void close() {
        close(WebSocket.NORMAL_CLOSURE, "", Disconnection.of(CloseReason.LEFT));
    }

    void awaitEnd() {
        ended.copy()
                .completeOnTimeout(false, CLOSE_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    void failedToOpen(Throwable error) {
        abort(Disconnection.of(error, server));
    }

    @Override
    public void onOpen(WebSocket socket) {
        opened.complete(socket);
        socket.request(1);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
        if (!closing && admit(part.length())) {
            try {
                accumulate(part, last);
            } catch (ProtocolException error) {
                refuse(error.reason());
            }
        }
        socket.request(1);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer data, boolean last) {
        refuse(CloseReason.BAD_MESSAGE);
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onPing(WebSocket socket, ByteBuffer data) {
        return onPong(socket, data);
    }

    @Override
    public @Nullable CompletionStage<?> onPong(WebSocket socket, ByteBuffer data) {
        if (admit(data.remaining())) {
            socket.request(1);
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String name) {
        Disconnection otherwise = closing ? Disconnection.of(CloseReason.LEFT) : Disconnection.LOST;
        abort(CloseReason.withCode(code).map(Disconnection::of).orElse(otherwise));
        return null;
    }

    @Override
    public void onError(WebSocket socket, Throwable error) {
        abort(error instanceof java.net.ProtocolException ? badServer() : Disconnection.LOST);
    }

    private boolean admit(int length) {
        long now = Microseconds.now();
        boolean allowed = frames.take(1, now) && characters.take(length, now);
        if (!allowed) {
            refuse(CloseReason.TOO_FAST);
        }
        return allowed;
    }

    private void accumulate(CharSequence part, boolean last) {
        requireSize(partial.length() + part.length());
        partial.append(part);
        if (last) {
            String text = partial.toString();
            partial.setLength(0);
            requireSize(text.getBytes(StandardCharsets.UTF_8).length);
            deliver(ServerJson.read(text));
        }
    }

    private static void requireSize(int size) {
        if (size > Limits.MAX_MESSAGE_BYTES) {
            throw new ProtocolException(CloseReason.TOO_LARGE, "message too large");
        }
    }

    private void deliver(ServerMessage message) {
        hasReceived = true;
        synchronized (listenerLock) {
            if (!ended.isDone()) {
                listener.received(message);
            }
        }
    }

    private void refuse(CloseReason reason) {
        close(reason.code(), Names.of(reason), badServer());
        end(badServer());
    }

    private Disconnection badServer() {
        return hasReceived ? Disconnection.BAD_SERVER : Disconnection.notFangkuai(server);
    }

    private synchronized void close(int code, String name, Disconnection how) {
        if (!closing) {
            closing = true;
            enqueue(socket -> socket.sendClose(code, name));
            afterCloseTime.execute(() -> abort(how));
        }
    }

    private synchronized void enqueue(Function<WebSocket, CompletableFuture<WebSocket>> sending) {
        lastSend = lastSend.thenComposeAsync(sending, threads);
    }

    private void sent(@Nullable WebSocket socket, @Nullable Throwable error) {
        unsent.decrementAndGet();
        if (error != null) {
            // The server's reason may still be on its way.
            afterCloseTime.execute(() -> abort(Disconnection.LOST));
        }
    }

    /** Drops the socket, now or as soon as it opens. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void abort(Disconnection how) {
        closing = true;
        end(how);
        opened.thenAccept(WebSocket::abort);
    }

    private void end(Disconnection how) {
        synchronized (listenerLock) {
            if (!ended.isDone()) {
                ended.complete(true);
                listener.closed(how);
            }
        }
    }
}
