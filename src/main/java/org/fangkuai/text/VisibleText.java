package org.fangkuai.text;

import java.util.Set;

/** Cleans text from other people, so that it is safe to show in a window, a terminal or a log. */
public final class VisibleText {
    /** Characters that could control a terminal, break a line, or reverse the text around them. */
    private static final Set<Byte> INVISIBLE = Set.of(
            Character.CONTROL,
            Character.FORMAT,
            Character.SURROGATE,
            Character.LINE_SEPARATOR,
            Character.PARAGRAPH_SEPARATOR);

    private VisibleText() {}

    /** Returns the first visible characters of a text. */
    public static String of(String text, int maxLength) {
        return text.codePoints()
                .filter(character -> !INVISIBLE.contains((byte) Character.getType(character)))
                .limit(maxLength)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
