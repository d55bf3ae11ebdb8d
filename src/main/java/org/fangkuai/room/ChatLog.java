package org.fangkuai.room;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Time;

/** The latest lines of a room's chat, which are repeated for whoever arrives or comes back. */
final class ChatLog {
    private static final int MAX_LINES = 30;
    private static final int MAX_LINES_IN_BURST = 5;
    private static final long BURST = 5 * Time.SECOND;

    private record Line(ServerMessage.Chat message, long time) {}

    private final Deque<Line> lines = new ArrayDeque<>();
    private int count;

    /** Returns the new line, or empty if its writer has sent too many just before it. */
    Optional<ServerMessage.Chat> add(Membership writer, String text, long now) {
        long recent = lines.stream()
                .filter(line -> line.message().member() == writer.id() && now - line.time() < BURST)
                .count();
        if (recent >= MAX_LINES_IN_BURST) {
            return Optional.empty();
        }
        ServerMessage.Chat message = new ServerMessage.Chat(++count, writer.id(), writer.name(), text);
        lines.add(new Line(message, now));
        if (lines.size() > MAX_LINES) {
            lines.remove();
        }
        return Optional.of(message);
    }

    List<ServerMessage.Chat> lines() {
        return lines.stream().map(Line::message).toList();
    }
}
