package org.fangkuai.solver;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Piece;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** Reads a {@link QueuePattern}. An error names the position of the character at fault. */
final class PatternParser {
    private static final int MAX_LENGTH = 1000;
    private static final int EVERY_PIECE = (1 << Piece.ALL.size()) - 1;
    private static final String LETTERS = BoardText.formatPieces(Piece.ALL);

    private final String text;
    private int at;

    /** Full-width punctuation, as a Chinese input method types it, counts as the plain kind. */
    PatternParser(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new BadInputException("error.pattern.tooLong", MAX_LENGTH);
        }
        this.text = Normalizer.normalize(text, Normalizer.Form.NFKC);
    }

    QueuePattern parse() {
        List<QueuePattern.Slot> slots = new ArrayList<>();
        do {
            int set = set();
            int count = count(Integer.bitCount(set));
            IntStream.range(0, count).forEach(taken -> slots.add(new QueuePattern.Slot(set, taken)));
            take(',');
        } while (peek() != 0);
        return new QueuePattern(slots);
    }

    private int set() {
        if (take('*')) {
            return EVERY_PIECE;
        }
        if (!take('[')) {
            return piece("term");
        }
        boolean inverted = take('^');
        int set = piece("piece");
        while (peek() != ']') {
            take(',');
            set |= piece("pieceOrBracket");
        }
        if (inverted && set == EVERY_PIECE) {
            throw error(Message.of("error.pattern.emptySet"));
        }
        at++;
        return inverted ? EVERY_PIECE & ~set : set;
    }

    private int count(int available) {
        if (take('!')) {
            return available;
        }
        if (!take('P')) {
            return 1;
        }
        int count = peek() - '0';
        if (count < 1 || count > available || (at + 1 < text.length() && Character.isDigit(text.charAt(at + 1)))) {
            throw error(Message.of("error.pattern.count", available));
        }
        at++;
        return count;
    }

    private int piece(String expected) {
        int piece = LETTERS.indexOf(peek());
        if (piece < 0) {
            throw error(Message.of("error.pattern." + expected));
        }
        at++;
        return 1 << piece;
    }

    private boolean take(char wanted) {
        boolean found = peek() == wanted;
        at += found ? 1 : 0;
        return found;
    }

    /** Skips white space, and returns the next character as a capital, or 0 at the end. */
    private char peek() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
        return at < text.length() ? Character.toUpperCase(text.charAt(at)) : 0;
    }

    private BadInputException error(Message reason) {
        return at == text.length()
                ? new BadInputException("error.pattern.atEnd", reason)
                : new BadInputException("error.pattern.at", at + 1, Message.excerpt(text.substring(at)), reason);
    }
}
