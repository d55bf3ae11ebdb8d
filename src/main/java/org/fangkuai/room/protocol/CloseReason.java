package org.fangkuai.room.protocol;

import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Why a connection is closed. A WebSocket's close frame carries the code and the name. */
public enum CloseReason {
    /** The client said that it leaves. */
    LEFT(4000),
    UPDATE_CLIENT(4001),
    UPDATE_SERVER(4002),
    NO_ROOM(4003),
    ROOM_FULL(4004),
    SERVER_FULL(4005),
    /** The secret belongs to no seat, or no longer does. */
    SEAT_GONE(4006),
    /** Another connection came with the same secret. */
    REPLACED(4007),
    /** The host removed this member. */
    REMOVED(4008),
    /** Nothing has happened in the room for too long. */
    IDLE(4009),
    SERVER_CLOSED(4010),
    BAD_MESSAGE(4020),
    TOO_LARGE(4021),
    TOO_FAST(4022),
    /** A stamp ran backwards, or inputs were left out or repeated. */
    BAD_STAMP(4023),
    /** A stamp was ahead of the server's clock. */
    AHEAD(4024),
    /** The client sent an input that only the server may decide. */
    FORGED(4025),
    /** The board fell too far behind the server's clock. */
    BEHIND(4100),
    GARBAGE_NOT_TAKEN(4101),
    SILENT(4102),
    /** Too much was waiting to be sent to this connection. */
    SLOW_READER(4103);

    private static final int FIRST_TEMPORARY = 4100;

    private final int code;

    CloseReason(int code) {
        this.code = code;
    }

    public static Optional<CloseReason> withCode(int code) {
        return Stream.of(values()).filter(reason -> reason.code == code).findFirst();
    }

    public int code() {
        return code;
    }

    /** Whether a bad network can be the cause, so that the seat is held for the client to come back to. */
    public boolean isTemporary() {
        return code >= FIRST_TEMPORARY;
    }

    public Message message() {
        return Message.of("closed." + Names.of(this));
    }
}
