package org.fangkuai.room.protocol;

/** Thrown when the other side breaks the protocol. The connection is then closed with the reason. */
public final class ProtocolException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final CloseReason reason;

    /** The detail is for programmers. It never quotes the other side, so it is safe to log. */
    public ProtocolException(CloseReason reason, String detail) {
        super(detail);
        this.reason = reason;
    }

    public static ProtocolException badMessage(String detail) {
        return new ProtocolException(CloseReason.BAD_MESSAGE, detail);
    }

    public CloseReason reason() {
        return reason;
    }
}
