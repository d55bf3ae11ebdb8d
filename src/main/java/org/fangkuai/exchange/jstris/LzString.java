package org.fangkuai.exchange.jstris;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.fangkuai.exchange.imported.Limits;
import org.fangkuai.text.BadInputException;

/** Unpacks the URI form of LZ-string, the JavaScript library with which Jstris makes its codes. */
final class LzString {
    private static final String ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-";

    /** The value of each ASCII character as a digit, or -1. */
    private static final int[] DIGITS =
            IntStream.range(0, 128).map(ALPHABET::indexOf).toArray();

    private static final int BITS_PER_DIGIT = 6;
    private static final int NARROW_CHARACTER = 0;
    private static final int WIDE_CHARACTER = 1;
    private static final int END = 2;

    /** A text with more words than this has more actions than a replay may. */
    private static final int MAX_WORDS = 1 << 22;

    private final String code;
    private final StringBuilder text = new StringBuilder();

    /** Each word of the dictionary is a part of the text so far, so it takes two numbers however long it is. */
    private int[] starts = new int[1024];

    private int[] lengths = new int[1024];
    private int words = END + 1;
    private int digitsRead;
    private int digit;
    private int bitsLeft;

    /** The code must have nothing but {@linkplain #isDigit digits}. */
    LzString(String code) {
        this.code = code;
    }

    static boolean isDigit(byte character) {
        return character >= 0 && DIGITS[character] >= 0;
    }

    String unpack() {
        int previousStart = 0;
        for (int word = read(2); word != END; word = read(Integer.SIZE - Integer.numberOfLeadingZeros(words))) {
            int start = text.length();
            if (word == NARROW_CHARACTER || word == WIDE_CHARACTER) {
                text.append((char) read(word == NARROW_CHARACTER ? Byte.SIZE : Character.SIZE));
                define(start, 1);
            } else if (word < words) {
                copy(starts[word], lengths[word]);
            } else if (word == words && start > 0) {
                copy(previousStart, start - previousStart);
                text.append(text.charAt(start));
            } else {
                throw new BadInputException("error.jstris.codeDamaged");
            }
            if (start > 0) {
                define(previousStart, start - previousStart + 1);
            }
            previousStart = start;
        }
        requireRoom(0);
        return text.toString();
    }

    /** Returns what follows the end of the code that was unpacked. */
    String rest() {
        return code.substring(digitsRead);
    }

    private void copy(int start, int length) {
        requireRoom(length);
        text.append(text.substring(start, start + length));
    }

    private void requireRoom(int length) {
        if (text.length() + length > Limits.CHARACTERS) {
            throw new BadInputException("error.jstris.tooLarge", Limits.MEGABYTES);
        }
    }

    private void define(int start, int length) {
        if (words == starts.length) {
            if (words >= MAX_WORDS) {
                throw new BadInputException("error.jstris.tooManyActions", ActionDecoder.MAX_ACTIONS);
            }
            starts = Arrays.copyOf(starts, 2 * words);
            lengths = Arrays.copyOf(lengths, 2 * words);
        }
        starts[words] = start;
        lengths[words++] = length;
    }

    /** Reads a number, low bit first, from digits whose high bit comes first. */
    private int read(int bits) {
        int number = 0;
        for (int bit = 0; bit < bits; bit++) {
            if (bitsLeft == 0) {
                if (digitsRead == code.length()) {
                    throw new BadInputException("error.jstris.codeCutShort");
                }
                digit = DIGITS[code.charAt(digitsRead++)];
                bitsLeft = BITS_PER_DIGIT;
            }
            number |= ((digit >> --bitsLeft) & 1) << bit;
        }
        return number;
    }
}
