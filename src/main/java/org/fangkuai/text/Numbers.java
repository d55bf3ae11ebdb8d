package org.fangkuai.text;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;

/** Reads numbers as people type them: also as 3.0 or 1e3, and in the full-width digits of a Chinese keyboard. */
public final class Numbers {
    private static final int MAX_LENGTH = 40;
    private static final int MAX_EXPONENT = 30;

    private Numbers() {}

    public static long whole(String text, long min, long max) {
        return decimal(text)
                .filter(number -> number.stripTrailingZeros().scale() <= 0)
                .filter(number -> number.compareTo(BigDecimal.valueOf(min)) >= 0)
                .filter(number -> number.compareTo(BigDecimal.valueOf(max)) <= 0)
                .map(BigDecimal::longValueExact)
                .orElseThrow(() -> new BadInputException(
                        "error.range", Message.excerpt(text), Long.toString(min), Long.toString(max)));
    }

    public static Optional<BigDecimal> decimal(String text) {
        if (text.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        try {
            BigDecimal number = new BigDecimal(
                    Normalizer.normalize(text, Normalizer.Form.NFKC).strip());
            return Math.abs((long) number.scale()) <= MAX_EXPONENT ? Optional.of(number) : Optional.empty();
        } catch (NumberFormatException e) {
            return Optional.empty();
        }
    }
}
