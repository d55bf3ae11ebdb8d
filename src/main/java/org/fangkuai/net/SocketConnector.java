package org.fangkuai.net;

import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Connects to a room with the JDK's WebSocket client. It has no thread or socket before the first connection. */
public final class SocketConnector implements Connector {
    private static final Duration CONNECT_TIME = Duration.ofSeconds(5);

    private final Invitation invitation;
    private final Duration connectTime;
    private final Executor threads =
            Executors.newCachedThreadPool(new DaemonThreads("connection", Thread.NORM_PRIORITY));
    private @Nullable HttpClient client;
    private volatile @Nullable SocketLink latest;

    public SocketConnector(Invitation invitation) {
        this(invitation, CONNECT_TIME);
    }

    SocketConnector(Invitation invitation, Duration connectTime) {
        this.invitation = invitation;
        this.connectTime = connectTime;
    }

    @Override
    public Link connect(Listener listener) {
        SocketLink link = new SocketLink(invitation.server(), listener, threads);
        latest = link;
        // Making the client reads the trusted certificates, and connecting may look up a name.
        CompletableFuture.supplyAsync(this::client, threads)
                .thenCompose(http -> open(http, link))
                .exceptionally(error -> {
                    link.failedToOpen(error);
                    return null;
                });
        return link;
    }

    /** Gives a closed link a moment to send its last messages, which a program that ends would lose. */
    public void awaitEnd() {
        SocketLink link = latest;
        if (link != null) {
            link.awaitEnd();
        }
    }

    private CompletableFuture<WebSocket> open(HttpClient http, WebSocket.Listener link) {
        return http.newWebSocketBuilder().connectTimeout(connectTime).buildAsync(invitation.uri(), link);
    }

    private synchronized HttpClient client() {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .executor(threads)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .build();
        }
        return client;
    }
}
