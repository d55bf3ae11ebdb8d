package org.fangkuai.exchange.fumen;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A fumen quiz: a comment such as {@code #Q=[H](C)NEXT;rest}, which gives the held, current and next pieces.
 *
 * @param held the held piece's letter, or an empty string
 * @param queue the letters of the current piece and of the pieces after it
 * @param rest any text after the pieces, with the semicolon or space before it
 */
public record Quiz(String held, String queue, String rest) {
    /** Before other text, only capitals count as more pieces, so that a word such as "is" adds none. */
    private static final Pattern FORM = Pattern.compile(
            "#Q=\\s*\\[([IOTSZJL]?)]\\s*\\(([IOTSZJL]?)\\)([IOTSZJL\\s]*+(?=;|$)|[IOTSZJL]*+(?:\\s++(?-i:[IOTSZJL]++)(?!\\S))*+)(.*)",
            Pattern.DOTALL | Pattern.CASE_INSENSITIVE);

    public static Optional<Quiz> in(String comment) {
        Matcher parts = FORM.matcher(comment);
        return parts.matches()
                ? Optional.of(
                        new Quiz(letters(parts.group(1)), letters(parts.group(2) + parts.group(3)), parts.group(4)))
                : Optional.empty();
    }

    /**
     * Returns the comment that a page inherits, given the previous page's comment and operation. A quiz loses the piece
     * that was locked.
     */
    static String inherited(String comment, Operation operation) {
        return operation
                .piece()
                .filter(piece -> operation.locks())
                .flatMap(piece ->
                        in(comment).flatMap(quiz -> quiz.after(piece.piece().name())))
                .map(Quiz::comment)
                .orElse(comment);
    }

    /**
     * Formats this quiz as a comment. If only the held piece is left, it becomes the current piece. If no piece is
     * left, only the text after the semicolon remains.
     */
    String comment() {
        if (queue.isEmpty()) {
            return held.isEmpty() ? rest.replaceFirst("^(;|\\s+)", "") : new Quiz("", held, rest).comment();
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
