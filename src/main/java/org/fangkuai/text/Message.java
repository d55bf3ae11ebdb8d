package org.fangkuai.text;

import java.util.List;

/** Something to tell the player, as a key of the bundles and its arguments. */
public record Message(String key, List<Object> arguments) {
    public static final Message NONE = verbatim("");

    private static final int LONGEST_QUOTE = 40;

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

    /** Someone's input, made fit to quote in one short line. */
    public static String excerpt(String input) {
        int[] start = input.codePoints()
                .limit(LONGEST_QUOTE + 1)
                .map(character -> Character.isISOControl(character) ? ' ' : character)
                .toArray();
        return new String(start, 0, Math.min(start.length, LONGEST_QUOTE)) + (start.length > LONGEST_QUOTE ? "…" : "");
    }
}
