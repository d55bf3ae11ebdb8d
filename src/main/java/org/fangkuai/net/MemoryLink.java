package org.fangkuai.net;

import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.util.Lazy;

/** A connection without a socket, for a client in the server's own process. Its listener is called on the event loop. */
final class MemoryLink implements Link {
    private final RoomLoop loop;
    private final ServerEnd serverEnd;
    private final Lazy<Visit> visit;

    MemoryLink(RoomLoop loop, RoomId room, Peer.Kind kind, Connector.Listener listener) {
        this.loop = loop;
        serverEnd = new ServerEnd(kind, listener);
        visit = new Lazy<>(() -> new Visit(loop, room, serverEnd));
    }

    @Override
    public void send(ClientMessage message) {
        onLoop(() -> visit.get().receive(message));
    }

    @Override
    public void close() {
        onLoop(() -> {
            visit.get().dropped();
            serverEnd.close(CloseReason.LEFT);
        });
    }

    private void onLoop(Runnable work) {
        if (!loop.execute(work)) {
            serverEnd.close(CloseReason.SERVER_CLOSED);
        }
    }

    private static final class ServerEnd implements Peer {
        private final Kind kind;
        private final Connector.Listener listener;
        private boolean closed;

        ServerEnd(Kind kind, Connector.Listener listener) {
            this.kind = kind;
            this.listener = listener;
        }

        @Override
        public Kind kind() {
            return kind;
        }

        @Override
        public synchronized boolean send(Outgoing message) {
            if (!closed) {
                listener.received(message.message());
            }
            return true;
        }

        @Override
        public synchronized void close(CloseReason reason) {
            if (!closed) {
                closed = true;
                listener.closed(Disconnection.of(reason));
            }
        }
    }
}
