package org.fangkuai.session.online;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Disconnection;
import org.fangkuai.net.Link;
import org.fangkuai.room.RoomClient;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;

/** Keeps a {@link RoomClient} connected: it carries the messages, notices a dead link, and reconnects. */
final class Connection {
    /** How long the very first connection may take, with the look-up of its host. */
    private static final long CONNECT_TIME = 10 * Time.SECOND;

    private static final long RETRY_DELAY = Time.millis(300);

    /** The messages of one pulse, so that a server cannot freeze the window, and those that may wait for a pulse. */
    private static final int MAX_PER_PULSE = 200;

    private static final int MAX_WAITING = 5000;

    private final Connector connector;
    private final RoomClient client;
    private final Runnable wake;
    private Optional<Attempt> attempt = Optional.empty();
    private Optional<Message> closed = Optional.empty();
    private Optional<Message> declined = Optional.empty();
    private long lostAt = Time.NEVER;
    private long retryAt;
    private long heardAt;

    /** One connection. The network's thread fills it, and a pulse empties it. */
    private final class Attempt implements Connector.Listener {
        private final BlockingQueue<ServerMessage> inbox = new LinkedBlockingQueue<>(MAX_WAITING);
        private final CompletableFuture<Disconnection> ending = new CompletableFuture<>();
        private final Link link = connector.connect(this);

        @Override
        public void received(ServerMessage message) {
            if (!ending.isDone() && !inbox.offer(message)) {
                closed(Disconnection.LOST);
            }
            wake.run();
        }

        @Override
        public void closed(Disconnection how) {
            ending.complete(how);
            wake.run();
        }
    }

    Connection(Connector connector, RoomClient client, Runnable wake) {
        this.connector = connector;
        this.client = client;
        this.wake = wake;
    }

    ConnectionState state(long now) {
        if (closed.isPresent()) {
            return new ConnectionState.Closed(closed.get());
        }
        if (lostAt != Time.NEVER) {
            long left = Math.max(0, lostAt + Limits.RECONNECT_TIME - now);
            return new ConnectionState.Reconnecting((int) ((left + Time.SECOND - 1) / Time.SECOND));
        }
        return client.state().isPresent() ? new ConnectionState.Connected() : new ConnectionState.Connecting();
    }

    boolean isClosed() {
        return closed.isPresent();
    }

    Optional<Message> takeDeclined() {
        Optional<Message> taken = declined;
        declined = Optional.empty();
        return taken;
    }

    /** Gives the client what has arrived, and connects if that is due. */
    void receive(long now) {
        attempt.ifPresent(current -> receive(current, now));
        if (closed.isEmpty() && attempt.isEmpty() && now >= retryAt) {
            Attempt next = new Attempt();
            attempt = Optional.of(next);
            heardAt = now;
            next.link.send(client.hello());
        }
    }

    void send(long now) {
        attempt.ifPresent(current -> client.takeOutgoing(now).forEach(current.link::send));
    }

    void close(Message why) {
        if (closed.isEmpty()) {
            hangUp();
            closed = Optional.of(why);
            client.close();
        }
    }

    private void receive(Attempt current, long now) {
        // The ending is read first, because every message before it is then in the inbox.
        boolean hasEnded = current.ending.isDone();
        List<ServerMessage> messages = new ArrayList<>();
        current.inbox.drainTo(messages, MAX_PER_PULSE);
        try {
            messages.forEach(message -> deliver(message, now));
        } catch (ProtocolException violation) {
            close(Disconnection.BAD_SERVER.why());
            return;
        }
        if (!current.inbox.isEmpty()) {
            wake.run();
        } else if (hasEnded) {
            lose(current.ending.join(), now);
        } else if (now - heardAt > (client.member() == 0 ? CONNECT_TIME : Limits.MAX_LAG)) {
            lose(new Disconnection(Message.of("connect.silent"), /* temporary= */ true), now);
        }
    }

    private void deliver(ServerMessage message, long now) {
        client.receive(message, now);
        heardAt = now;
        lostAt = Time.NEVER;
        if (message instanceof ServerMessage.Declined refusal) {
            declined = Optional.of(refusal.message());
        }
    }

    /** Only someone who has had a seat tries again. */
    private void lose(Disconnection ending, long now) {
        lostAt = Math.min(lostAt, now);
        if (!ending.temporary() || client.member() == 0) {
            close(ending.why());
        } else if (now - lostAt > Limits.RECONNECT_TIME) {
            close(Disconnection.LOST.why());
        } else {
            hangUp();
            retryAt = now + RETRY_DELAY;
        }
    }

    private void hangUp() {
        attempt.ifPresent(current -> current.link.close());
        attempt = Optional.empty();
        client.disconnected();
    }
}
