package org.fangkuai.mode.builtin;

import java.math.BigInteger;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fangkuai.text.BadInputException;

/**
 * Writes a number as a game code: {@code FK}, the version, and groups of Crockford's base 32, of which the last four
 * characters are a check. Reading forgives whatever a chat program or a person retyping it does to case and punctuation.
 */
final class CodeText {
    private static final int VERSION = 1;
    private static final String ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
    private static final int BITS_PER_CHARACTER = 5;
    private static final int CHECK_BITS = 20;

    /** The largest prime of 20 bits. A remainder by it changes with any one wrong character or swap of two. */
    private static final BigInteger MODULUS = BigInteger.valueOf(1_048_573);

    private static final int MAX_CODE_LENGTH = 32;
    private static final int MAX_TEXT_LENGTH = 10_000;
    private static final Pattern START = Pattern.compile("(?<![A-Z0-9])FK[^A-Z0-9]{0,3}([1-9IL])");
    private static final Pattern WORD = Pattern.compile("[A-Z0-9]+");

    private CodeText() {}

    static String write(BigInteger number) {
        BigInteger checked = number.shiftLeft(CHECK_BITS).add(checkOf(number));
        String characters = checked.toString(ALPHABET.length())
                .chars()
                .mapToObj(digit -> Character.toString(ALPHABET.charAt(Character.digit(digit, ALPHABET.length()))))
                .collect(Collectors.joining());
        return "FK" + VERSION + characters.replaceAll(".{1,5}", "-$0");
    }

    static boolean appearsIn(String text) {
        return text.length() <= MAX_TEXT_LENGTH && START.matcher(plain(text)).find();
    }

    static BigInteger read(String text) {
        if (text.length() > MAX_TEXT_LENGTH) {
            throw new BadInputException("error.code.tooLong", MAX_TEXT_LENGTH);
        }
        String plain = plain(text);
        Set<BigInteger> numbers = new HashSet<>();
        String problem = "error.code.none";
        for (Matcher start = START.matcher(plain); start.find(); ) {
            if (digitOf(start.group(1).charAt(0)) == VERSION) {
                numberAtStartOf(plain.substring(start.end())).ifPresent(numbers::add);
                problem = "error.code.mistyped";
            } else {
                problem = "error.code.newer";
            }
        }
        if (numbers.size() != 1) {
            throw new BadInputException(numbers.isEmpty() ? problem : "error.code.several");
        }
        return numbers.iterator().next();
    }

    /** Other words may follow a code, so it ends at the first word after which its check is right. */
    private static Optional<BigInteger> numberAtStartOf(String text) {
        BigInteger checked = BigInteger.ZERO;
        int length = 0;
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            for (char character : word.group().toCharArray()) {
                if (digitOf(character) < 0 || ++length > MAX_CODE_LENGTH) {
                    return Optional.empty();
                }
                checked = checked.shiftLeft(BITS_PER_CHARACTER).add(BigInteger.valueOf(digitOf(character)));
            }
            BigInteger number = checked.shiftRight(CHECK_BITS);
            if (number.signum() > 0
                    && checked.subtract(number.shiftLeft(CHECK_BITS)).equals(checkOf(number))) {
                return Optional.of(number);
            }
        }
        return Optional.empty();
    }

    /** The number is shifted first, so that a swap between it and the check is caught like any other. */
    private static BigInteger checkOf(BigInteger number) {
        return BigInteger.valueOf(VERSION)
                .subtract(number.shiftLeft(CHECK_BITS))
                .mod(MODULUS);
    }

    /** Full-width letters become plain ones. */
    private static String plain(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
    }

    private static int digitOf(char character) {
        return switch (character) {
            case 'O' -> 0;
            case 'I', 'L' -> 1;
            default -> ALPHABET.indexOf(character);
        };
    }
}
