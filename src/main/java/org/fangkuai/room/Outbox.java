package org.fangkuai.room;

import java.util.ArrayList;
import java.util.List;
import org.fangkuai.room.protocol.ServerMessage;

/** Collects what a room has to say while it handles one event. */
final class Outbox {
    private final List<Output> outputs = new ArrayList<>();

    void send(long connection, ServerMessage message) {
        send(List.of(connection), message);
    }

    void send(List<Long> connections, ServerMessage message) {
        if (!connections.isEmpty()) {
            add(new Output.Send(connections, message));
        }
    }

    void add(Output output) {
        outputs.add(output);
    }

    List<Output> take() {
        List<Output> taken = List.copyOf(outputs);
        outputs.clear();
        return taken;
    }
}
