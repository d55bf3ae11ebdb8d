package org.fangkuai.net;

import io.netty.channel.EventLoop;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.fangkuai.room.Room;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.rules.Time;

/** The rooms of one event loop. Their connections are on that loop too, so nothing here needs a lock. */
final class RoomLoop {
    private static final long FLUSH_GAP = Time.millis(1);

    private final EventLoop thread;
    private final ServerContext server;
    private final Map<RoomId, HostedRoom> rooms = new HashMap<>();
    private final List<Runnable> flushes = new ArrayList<>();
    private long flushedAt = Microseconds.now();
    private long connections;
    private boolean closed;

    @SuppressWarnings("FutureReturnValueIgnored")
    RoomLoop(EventLoop thread, ServerContext server) {
        this.thread = thread;
        this.server = server;
        thread.scheduleWithFixedDelay(this::tick, Room.TICK, Room.TICK, TimeUnit.MICROSECONDS);
    }

    EventLoop thread() {
        return thread;
    }

    ServerContext server() {
        return server;
    }

    /** Runs work on the loop, from any thread. Returns false if the server has stopped. */
    boolean execute(Runnable work) {
        try {
            thread.execute(work);
            return true;
        } catch (RejectedExecutionException stopped) {
            return false;
        }
    }

    long nextConnection() {
        return ++connections;
    }

    /** Returns the room that a hello is for, which may be a new one. If there is none, the visit is closed. */
    Optional<HostedRoom> roomFor(RoomId id, ClientMessage.Hello hello, Visit visit) {
        if (closed) {
            visit.close(CloseReason.SERVER_CLOSED);
        } else if (!rooms.containsKey(id)) {
            open(id, hello, visit);
        }
        return Optional.ofNullable(rooms.get(id));
    }

    /** Asks the loop from another thread, and waits for its answer. */
    Optional<RoomSummary> summaryOf(RoomId id) {
        CompletableFuture<Optional<RoomSummary>> summary = new CompletableFuture<>();
        execute(() -> summary.complete(Optional.ofNullable(rooms.get(id)).map(HostedRoom::summary)));
        return summary.completeOnTimeout(Optional.empty(), 1, TimeUnit.SECONDS).join();
    }

    void remove(RoomId id) {
        if (rooms.remove(id) != null) {
            server.freeRooms().release();
        }
    }

    /**
     * Waits until all sockets that are ready have been read, so that one write carries all that they have caused. A busy
     * loop also leaves a gap between its flushes, since writes are half of what it costs.
     */
    @SuppressWarnings("FutureReturnValueIgnored")
    void flushSoon(Runnable flush) {
        if (flushes.isEmpty() && !thread.isShuttingDown()) {
            thread.schedule(this::flush, flushedAt + FLUSH_GAP - Microseconds.now(), TimeUnit.MICROSECONDS);
        }
        flushes.add(flush);
    }

    void close() {
        closed = true;
        // The last tick tells the others if the host has left.
        tick();
        List.copyOf(rooms.values()).forEach(HostedRoom::close);
    }

    private void open(RoomId id, ClientMessage.Hello hello, Visit visit) {
        boolean mayOpen = server.socketsMayOpen() || visit.peer().kind() == Peer.Kind.LOCAL_HOST;
        if (!hello.opens() || hello.resume().isPresent() || !mayOpen) {
            visit.close(CloseReason.NO_ROOM);
        } else if (server.freeRooms().tryAcquire()) {
            rooms.put(id, new HostedRoom(id, this));
        } else {
            visit.close(CloseReason.SERVER_FULL);
        }
    }

    private void tick() {
        List.copyOf(rooms.values()).forEach(HostedRoom::tick);
    }

    private void flush() {
        flushedAt = Microseconds.now();
        List<Runnable> due = List.copyOf(flushes);
        flushes.clear();
        due.forEach(Runnable::run);
    }
}
