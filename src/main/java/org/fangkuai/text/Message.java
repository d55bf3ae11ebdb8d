package org.fangkuai.text;

import java.util.List;

/** Text for the player that is not yet translated: a key in the message bundles, and its arguments. */
public record Message(String key, List<Object> arguments) {
    public static final Message NONE = verbatim("");

    private static final int MAX_EXCERPT_LENGTH = 40;

    public Message {
        arguments = List.copyOf(arguments);
    }

    public static Message of(String key, Object... arguments) {
        return new Message(key, List.of(arguments));
    }

    /** Text that needs no translation, such as a number. */
    public static Message verbatim(Object text) {
        return of("verbatim", text);
    }

    /** Shortens user input and replaces its control characters, so that a one-line message can quote it. */
    public static String excerpt(String input) {
        int[] start = input.codePoints()
                .limit(MAX_EXCERPT_LENGTH + 1)
                .map(character -> Character.isISOControl(character) ? ' ' : character)
                .toArray();
        return new String(start, 0, Math.min(start.length, MAX_EXCERPT_LENGTH))
                + (start.length > MAX_EXCERPT_LENGTH ? "…" : "");
    }
}
