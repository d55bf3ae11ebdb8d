package org.fangkuai.text;

/** Thrown for input that cannot be used. The reason is a {@link Message}, so it can be shown in either language. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Message reason;

    public BadInputException(String key, Object... arguments) {
        this(Message.of(key, arguments));
    }

    public BadInputException(Message reason) {
        super(reason.key());
        this.reason = reason;
    }

    public Message reason() {
        return reason;
    }

    /** Returns the same error, prefixed with the name of the field or place where it occurred. */
    public BadInputException in(Object place) {
        return new BadInputException("error.in", place, reason);
    }
}
