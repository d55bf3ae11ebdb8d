package org.fangkuai.session.online;

import org.fangkuai.text.Message;

/** How a client stands with its room. */
public sealed interface ConnectionState {
    record Connecting() implements ConnectionState {}

    record Connected() implements ConnectionState {}

    /** The connection has dropped, and the seat is held for about this long. */
    record Reconnecting(int secondsLeft) implements ConnectionState {}

    /** The room was left, lost or never reached. */
    record Closed(Message why) implements ConnectionState {}
}
