package org.fangkuai.net;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.fangkuai.room.protocol.ServerMessage;

/** Keeps what a connection's listener is told. */
final class Inbox implements Connector.Listener {
    final BlockingQueue<ServerMessage> messages = new LinkedBlockingQueue<>();
    final CompletableFuture<Disconnection> end = new CompletableFuture<>();

    @Override
    public void received(ServerMessage message) {
        messages.add(message);
    }

    @Override
    public void closed(Disconnection how) {
        end.complete(how);
    }
}
