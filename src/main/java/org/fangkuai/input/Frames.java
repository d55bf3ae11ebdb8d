package org.fangkuai.input;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.text.Numbers;

/** Converts handling times between milliseconds and frames of 1/60 second, the unit that other games use. */
public final class Frames {
    private static final BigDecimal FRAMES_PER_SECOND = BigDecimal.valueOf(60);
    private static final BigDecimal MILLIS_PER_SECOND = BigDecimal.valueOf(1000);
    private static final Pattern UNIT = Pattern.compile("(?iU)(.*?)\\s*(ms|毫秒|f|frames?|帧)?\\s*");

    private Frames() {}

    /** Formats milliseconds as frames, to a tenth of a frame. */
    public static String format(int millis) {
        return BigDecimal.valueOf(millis)
                .multiply(FRAMES_PER_SECOND)
                .divide(MILLIS_PER_SECOND, 1, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /**
     * Reads a time such as {@code 167}, {@code 167 ms} or {@code 10f}, to the nearest millisecond.
     *
     * @param inFrames whether a number without a unit means frames rather than milliseconds
     */
    public static int parseMillis(String text, boolean inFrames, int max) {
        Matcher parts = UNIT.matcher(Message.excerpt(text));
        if (parts.matches()) {
            String unit = parts.group(2);
            boolean frames = unit == null ? inFrames : !unit.equalsIgnoreCase("ms") && !unit.equals("毫秒");
            Optional<BigDecimal> millis = Numbers.decimal(parts.group(1).replaceFirst(",(?=\\d{1,2}$)", "."))
                    .map(number -> frames
                            ? number.multiply(MILLIS_PER_SECOND).divide(FRAMES_PER_SECOND, MathContext.DECIMAL64)
                            : number)
                    .filter(number -> number.signum() >= 0)
                    .map(number -> number.setScale(0, RoundingMode.HALF_UP))
                    .filter(number -> number.compareTo(BigDecimal.valueOf(max)) <= 0);
            if (millis.isPresent()) {
                return millis.get().intValueExact();
            }
        }
        throw new BadInputException("error.time", Message.excerpt(text), Integer.toString(max), format(max));
    }
}
