package org.fangkuai.ui.online;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.fangkuai.session.Session;
import org.fangkuai.session.ViewState;
import org.fangkuai.session.online.ConnectionState;
import org.fangkuai.session.online.RoomSession;
import org.fangkuai.session.online.RoomView;

/** Holds the session of the room that the player is in, if any, so that one game loop serves every room. */
final class RoomSlot implements Session {
    static final RoomView NOWHERE =
            new RoomView(new ConnectionState.Connecting(), 0, Optional.empty(), Map.of(), List.of(), Optional.empty());

    private final ViewState emptyBoards = RoomSession.emptyView();
    private final BoardKeys keys = new BoardKeys((input, nanos) -> ifInRoom(session -> session.apply(input, nanos)));
    private Optional<RoomSession> current = Optional.empty();

    void set(Optional<RoomSession> session) {
        current = session;
    }

    void ifInRoom(Consumer<RoomSession> action) {
        current.ifPresent(action);
    }

    /** Returns the keys, brought up to a moment. */
    BoardKeys keysAt(long nanos) {
        keys.advanceTo(nanos, current.filter(RoomSession::isMoving).isPresent());
        return keys;
    }

    RoomView room() {
        return current.map(RoomSession::room).orElse(NOWHERE);
    }

    /** Whether a round or its effects need frames. */
    boolean hasMotion() {
        return current.filter(RoomSession::isMoving).isPresent();
    }

    @Override
    public ViewState view() {
        return current.map(RoomSession::view).orElse(emptyBoards);
    }

    @Override
    public void pulse(long nanos) {
        keysAt(nanos);
        ifInRoom(session -> session.pulse(nanos));
    }

    /** A room needs pulses even while nothing moves, to keep its connection alive. */
    @Override
    public boolean isMoving() {
        return current.isPresent();
    }
}
