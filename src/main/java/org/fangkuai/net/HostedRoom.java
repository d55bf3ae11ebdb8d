package org.fangkuai.net;

import java.security.SecureRandom;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.LongFunction;
import org.fangkuai.room.Output;
import org.fangkuai.room.Room;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;

/** A {@link Room} with its connections. It tells the room what happens, and carries out what the room returns. */
final class HostedRoom {
    private final RoomId id;
    private final RoomLoop loop;
    private final ServerContext server;
    private final Room room;
    private final Map<Long, Visit> visits = new HashMap<>();

    HostedRoom(RoomId id, RoomLoop loop) {
        this.id = id;
        this.loop = loop;
        server = loop.server();
        room = new Room(new SecureRandom()::nextLong, server.now());
    }

    RoomSummary summary() {
        return RoomSummary.of(room.state());
    }

    void enter(Visit visit, ClientMessage.Hello hello) {
        visits.put(visit.number(), visit);
        count(visit, 1);
        receive(visit, hello);
    }

    void receive(Visit visit, ClientMessage message) {
        step(now -> room.receive(visit.number(), message, now));
    }

    void refuse(Visit visit, CloseReason reason) {
        step(now -> room.refuse(visit.number(), reason, now));
    }

    void dropped(Visit visit) {
        forget(visit);
        step(now -> room.dropped(visit.number(), now));
    }

    void tick() {
        step(room::tick);
    }

    void close() {
        loop.remove(id);
        List.copyOf(visits.values()).forEach(visit -> close(visit, CloseReason.SERVER_CLOSED));
    }

    /** A room that fails is closed, since its state can no longer be trusted. The others never notice. */
    private void step(LongFunction<List<Output>> change) {
        try {
            Queue<Output> outputs = new ArrayDeque<>(change.apply(server.now()));
            while (!outputs.isEmpty()) {
                carryOut(outputs.remove(), outputs);
            }
            if (room.isEmpty()) {
                close();
            }
        } catch (RuntimeException | AssertionError | StackOverflowError error) {
            server.log().failed(error);
            close();
        }
    }

    private void carryOut(Output output, Queue<Output> later) {
        if (output instanceof Output.Send send) {
            send(send, later);
        } else if (output instanceof Output.Close close) {
            Visit visit = visits.get(close.connection());
            if (visit != null) {
                close(visit, close.reason());
            }
        } else if (output instanceof Output.StartBot seat) {
            Connector connector = listener -> new MemoryLink(loop, id, Peer.Kind.BOT, listener);
            if (!server.bots().start(connector, seat)) {
                later.addAll(room.declineBot(seat.secret(), server.now()));
            }
        }
    }

    private void send(Output.Send send, Queue<Output> later) {
        Outgoing message = new Outgoing(send.message());
        for (Long connection : send.connections()) {
            Visit visit = visits.get(connection);
            if (visit != null && !visit.peer().send(message)) {
                close(visit, CloseReason.SLOW_READER);
                later.addAll(room.refuse(connection, CloseReason.SLOW_READER, server.now()));
            }
        }
    }

    private void close(Visit visit, CloseReason reason) {
        forget(visit);
        visit.close(reason);
    }

    private void forget(Visit visit) {
        if (visits.remove(visit.number()) != null) {
            count(visit, -1);
        }
    }

    private void count(Visit visit, int change) {
        if (visit.peer().kind() != Peer.Kind.BOT) {
            server.players().addAndGet(change);
        }
    }
}
