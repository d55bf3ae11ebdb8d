package org.fangkuai.text;

/** Input that cannot be used, with the reason in a form that either language can show. */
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

    /** The same fault, with the name of the field or place where it lies. */
    public BadInputException in(Object place) {
        return new BadInputException("error.in", place, reason);
    }
}
