package org.fangkuai.room;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SortedMap;
import java.util.TreeMap;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ServerMessage;

/**
 * Sends the boards of a round to the connections. One that has just arrived is sent what it lacks a little at a time,
 * so that a long round never piles up in front of a reader.
 */
final class Audience {
    private static final int CATCH_UP_INPUTS_PER_TICK = 2 * Limits.MAX_BATCH_INPUTS;

    /**
     * One connection.
     *
     * @param ownSeat the board that it plays, and is therefore not sent
     * @param behind for each board that it has not caught up with, the index of the next input to send
     */
    private record Viewer(OptionalInt ownSeat, SortedMap<Integer, Integer> behind) {
        boolean plays(int seat) {
            return ownSeat.orElse(-1) == seat;
        }
    }

    private final List<BoardStream> boards;
    private final Outbox outbox;
    private final Map<Long, Viewer> viewers = new LinkedHashMap<>();
    private Optional<ServerMessage.Result> result = Optional.empty();

    Audience(List<BoardStream> boards, Outbox outbox) {
        this.boards = boards;
        this.outbox = outbox;
    }

    /** Adds a connection that already has some inputs of each board. {@code received} is empty if it has none. */
    void add(long connection, OptionalInt ownSeat, List<Integer> received) {
        Viewer viewer = new Viewer(ownSeat, new TreeMap<>());
        for (int seat = 0; seat < boards.size(); seat++) {
            BoardStream board = boards.get(seat);
            if (!viewer.plays(seat) && (board.time() > 0 || board.size() > 0)) {
                viewer.behind().put(seat, seat < received.size() ? Math.min(received.get(seat), board.size()) : 0);
            }
        }
        viewers.put(connection, viewer);
        catchUp(connection, viewer);
    }

    void remove(long connection) {
        viewers.remove(connection);
    }

    /** Passes on what a board has done since it had {@code from} inputs. */
    void relay(int seat, int from) {
        List<Long> connections = new ArrayList<>(viewers.size());
        viewers.forEach((connection, viewer) -> {
            if (!viewer.plays(seat) && !viewer.behind().containsKey(seat)) {
                connections.add(connection);
            }
        });
        outbox.send(connections, new ServerMessage.Inputs(seat, boards.get(seat).since(from)));
    }

    /** Sends a message to the player of a seat, unless the player is away. */
    void tell(int seat, ServerMessage message) {
        viewers.forEach((connection, viewer) -> {
            if (viewer.plays(seat)) {
                outbox.send(connection, message);
            }
        });
    }

    /** Each connection gets the result as soon as it has all the boards. */
    void announce(ServerMessage.Result end) {
        result = Optional.of(end);
        outbox.send(
                viewers.keySet().stream()
                        .filter(connection -> !isBehind(connection))
                        .toList(),
                end);
    }

    void tick() {
        viewers.forEach((connection, viewer) -> {
            if (isBehind(connection)) {
                catchUp(connection, viewer);
            }
        });
    }

    private boolean isBehind(long connection) {
        return !requireNonNull(viewers.get(connection)).behind().isEmpty();
    }

    private void catchUp(long connection, Viewer viewer) {
        SortedMap<Integer, Integer> behind = viewer.behind();
        int sent = 0;
        while (!behind.isEmpty() && sent < CATCH_UP_INPUTS_PER_TICK) {
            int seat = behind.firstKey();
            Batch batch = boards.get(seat).since(requireNonNull(behind.remove(seat)));
            outbox.send(connection, new ServerMessage.Inputs(seat, batch));
            sent += batch.inputs().size();
            int next = batch.from() + batch.inputs().size();
            if (next < boards.get(seat).size()) {
                behind.put(seat, next);
            }
        }
        if (behind.isEmpty()) {
            result.ifPresent(end -> outbox.send(connection, end));
        }
    }
}
