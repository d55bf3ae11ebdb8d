package org.fangkuai.exchange.fumen;

import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.fangkuai.text.BadInputException;

/**
 * Encodes and decodes a page's comment. The text is escaped to ASCII as JavaScript's {@code escape} does, and packed
 * four characters at a time.
 */
final class Comments {
    private static final int MAX_LENGTH = 4095;
    private static final int GROUP = 4;
    private static final int DIGITS_PER_GROUP = 5;
    private static final int PRINTABLE = 96;
    private static final Pattern ESCAPED = Pattern.compile("%u(\\p{XDigit}{4})|%(\\p{XDigit}{2})");
    private static final Pattern PLAIN = Pattern.compile("[\\w@*+./-]");

    private Comments() {}

    static String read(Digits digits) {
        int length = digits.read(2);
        StringBuilder ascii = new StringBuilder();
        while (ascii.length() < length) {
            int group = digits.read(DIGITS_PER_GROUP);
            for (int index = 0; index < GROUP; index++, group /= PRINTABLE) {
                ascii.append((char) (group % PRINTABLE + ' '));
            }
        }
        return ESCAPED.matcher(ascii.substring(0, length)).replaceAll(escape -> {
            String hex = escape.group(escape.group(1) == null ? 2 : 1);
            return Matcher.quoteReplacement(String.valueOf((char) HexFormat.fromHexDigits(hex)));
        });
    }

    static String write(String comment) {
        String ascii = comment.chars().mapToObj(Comments::escape).collect(Collectors.joining());
        if (ascii.length() > MAX_LENGTH) {
            throw new BadInputException("error.fumen.comment", MAX_LENGTH);
        }
        StringBuilder digits = new StringBuilder(Digits.of(ascii.length(), 2));
        for (int start = 0; start < ascii.length(); start += GROUP) {
            int group = 0;
            for (int index = Math.min(start + GROUP, ascii.length()) - 1; index >= start; index--) {
                group = group * PRINTABLE + ascii.charAt(index) - ' ';
            }
            digits.append(Digits.of(group, DIGITS_PER_GROUP));
        }
        return digits.toString();
    }

    private static String escape(int unit) {
        String itself = String.valueOf((char) unit);
        return PLAIN.matcher(itself).matches()
                ? itself
                : String.format(Locale.ROOT, unit > 0xFF ? "%%u%04X" : "%%%02X", unit);
    }
}
