package org.fangkuai.exchange.fumen;

import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The pieces that a comment such as {@code #Q=[H](C)NEXT;rest} gives to play with.
 *
 * @param held a letter, or nothing
 * @param queue the letters of the current piece and of those after it
 * @param rest the semicolon and what follows it, or nothing
 */
public record Quiz(String held, String queue, String rest) {
    private static final Pattern FORM = Pattern.compile(
            "#Q=\\s*\\[([IOTSZJL]?)]\\s*\\(([IOTSZJL]?)\\)([IOTSZJL\\s]*+)(;.*)?",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    public static Optional<Quiz> in(String comment) {
        Matcher parts = FORM.matcher(comment);
        return parts.matches()
                ? Optional.of(new Quiz(
                        letters(parts.group(1)),
                        letters(parts.group(2) + parts.group(3)),
                        Objects.requireNonNullElse(parts.group(4), "")))
                : Optional.empty();
    }

    /** The comment that a page inherits from the one before, which carried out an operation. */
    static String inherited(String comment, Operation operation) {
        return operation
                .piece()
                .filter(piece -> operation.locks())
                .flatMap(piece ->
                        in(comment).flatMap(quiz -> quiz.after(piece.piece().name())))
                .map(Quiz::comment)
                .orElse(comment);
    }

    /** A held piece that is the last one becomes the current one. With none left, only the rest remains. */
    String comment() {
        if (queue.isEmpty()) {
            return held.isEmpty() ? rest.replaceFirst(";", "") : new Quiz("", held, rest).comment();
        }
        return "#Q=[" + held + "](" + queue.charAt(0) + ")" + queue.substring(1) + rest;
    }

    private Optional<Quiz> after(String played) {
        String current = queue.isEmpty() ? "" : queue.substring(0, 1);
        String later = queue.substring(current.length());
        if (played.equals(current)) {
            return Optional.of(new Quiz(held, later, rest));
        }
        if (played.equals(held)) {
            return Optional.of(new Quiz(current, later, rest));
        }
        return held.isEmpty() && later.startsWith(played)
                ? Optional.of(new Quiz(current, later.substring(1), rest))
                : Optional.empty();
    }

    private static String letters(String text) {
        return text.replaceAll("\\s", "").toUpperCase(Locale.ROOT);
    }
}
