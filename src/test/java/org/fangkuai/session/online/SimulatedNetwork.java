package org.fangkuai.session.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Disconnection;
import org.fangkuai.net.Link;
import org.fangkuai.room.Output;
import org.fangkuai.room.Room;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;

/** A room and the lines to it, in simulated time. Every message crosses as the text that a socket would carry. */
final class SimulatedNetwork {
    private record Due(long time, long order, Runnable action) {}

    private final PriorityQueue<Due> agenda =
            new PriorityQueue<>(Comparator.comparingLong(Due::time).thenComparingLong(Due::order));
    private final Map<Long, Socket> sockets = new HashMap<>();

    private final SplittableRandom random;
    private final Room room;
    private Consumer<Output> observer = output -> {};
    private long now;
    private long serial;
    private boolean serverDead;

    SimulatedNetwork(long seed) {
        random = new SplittableRandom(seed);
        room = new Room(random.split()::nextLong, 0);
        every(Room.TICK, () -> ask(() -> room.tick(now)));
    }

    Room room() {
        return room;
    }

    long now() {
        return now;
    }

    void observe(Consumer<Output> other) {
        observer = other;
    }

    void killServer() {
        serverDead = true;
        sockets.values().forEach(Socket::reset);
    }

    void at(long time, Runnable action) {
        agenda.add(new Due(Math.max(now, time), serial++, action));
    }

    void every(long interval, Runnable action) {
        at(now + interval, () -> {
            action.run();
            every(interval, action);
        });
    }

    void runFor(long time) {
        long end = now + time;
        while (agenda.element().time() <= end) {
            Due next = agenda.remove();
            now = next.time();
            next.action().run();
        }
        now = end;
    }

    void runUntil(BooleanSupplier done, long limit) {
        for (long end = now + limit; !done.getAsBoolean(); runFor(Room.TICK)) {
            assertThat(now).as("the time by which it should have happened").isLessThan(end);
        }
    }

    /** Returns a line that delays each message by {@code delay} and up to {@code jitter} more, but keeps their order. */
    Line line(long delay, long jitter) {
        return new Line(delay, jitter);
    }

    private void ask(Supplier<List<Output>> call) {
        for (Output output : serverDead ? List.<Output>of() : call.get()) {
            observer.accept(output);
            if (output instanceof Output.Send send) {
                String text = ServerJson.write(send.message());
                assertThat(text.getBytes(StandardCharsets.UTF_8).length).isLessThanOrEqualTo(Limits.MAX_MESSAGE_BYTES);
                ServerMessage read = ServerJson.read(text);
                send.connections().forEach(id -> sockets.get(id).toClient(listener -> listener.received(read)));
            } else if (output instanceof Output.Close close) {

                sockets.remove(close.connection())
                        .toClient(listener -> listener.closed(Disconnection.of(close.reason())));
            }
        }
    }

    /** One client's way to the server. */
    final class Line implements Connector {
        private final long delay;
        private final long jitter;
        private final List<Socket> opened = new ArrayList<>();
        private long upStalledUntil;
        private long downStalledUntil;
        private long cutUntil;

        private Line(long delay, long jitter) {
            this.delay = delay;
            this.jitter = jitter;
        }

        /** Holds messages back, and then delivers them all at once. */
        void stall(long time, boolean up, boolean down) {
            upStalledUntil = up ? now + time : upStalledUntil;
            downStalledUntil = down ? now + time : downStalledUntil;
        }

        /** Loses what is on its way, and lets no connection through for a time. Both ends are told, or neither is. */
        void cut(long time, boolean noticed) {
            cutUntil = now + time;
            opened.forEach(noticed ? Socket::reset : socket -> socket.broken = true);
            opened.clear();
        }

        @Override
        public Link connect(Listener listener) {
            Socket socket = new Socket(this, listener);
            if (now >= cutUntil && !serverDead) {
                opened.add(socket);
                sockets.put(socket.id, socket);
            } else if (random.nextBoolean()) {
                socket.reset();
            } else {
                socket.broken = true;
            }
            return socket;
        }

        private long arrival(long earliest) {
            return Math.max(earliest, now + delay + random.nextLong(jitter + 1));
        }
    }

    private final class Socket implements Link {
        private final long id = serial++;
        private final Line line;
        private final Connector.Listener listener;
        private long lastUp;
        private long lastDown;
        private boolean broken;

        Socket(Line line, Connector.Listener listener) {
            this.line = line;
            this.listener = listener;
            // The handshakes of TCP and of WebSocket come first.
            lastUp = now + 4 * line.delay;
        }

        @Override
        public void send(ClientMessage message) {
            String text = ClientJson.write(message);
            toServer(() -> room.receive(id, ClientJson.read(text), now));
        }

        @Override
        public void close() {
            toServer(this::drop);
        }

        void reset() {
            broken = true;
            at(now, () -> {
                listener.closed(Disconnection.LOST);
                ask(this::drop);
            });
        }

        void toClient(Consumer<Connector.Listener> call) {
            lastDown = line.arrival(Math.max(lastDown, line.downStalledUntil));
            at(lastDown, () -> {
                if (!broken) {
                    call.accept(listener);
                }
            });
        }

        private void toServer(Supplier<List<Output>> call) {
            lastUp = line.arrival(Math.max(lastUp, line.upStalledUntil));
            at(lastUp, () -> {
                if (!broken && sockets.containsKey(id)) {
                    ask(call);
                }
            });
        }

        private List<Output> drop() {
            return sockets.remove(id) == null ? List.of() : room.dropped(id, now);
        }
    }
}
