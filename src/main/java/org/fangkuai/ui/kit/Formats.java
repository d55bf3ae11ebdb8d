package org.fangkuai.ui.kit;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.fangkuai.mode.Figure;
import org.fangkuai.mode.Mode;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Figures as text. Both languages write numbers the same way. */
public final class Formats {
    public static final String UNKNOWN = "–";

    private Formats() {}

    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String figure(Figure figure, OptionalLong value) {
        return figure(figure, value.stream().asDoubleStream().findAny());
    }

    public static String figure(Figure figure, OptionalDouble known) {
        if (known.isEmpty()) {
            return UNKNOWN;
        }
        double value = known.getAsDouble();
        long millis = (long) value / Time.MILLISECOND;
        return switch (figure.unit()) {
            case COUNT -> count((long) value);
            case SECONDS -> clock(millis);
            case TENTHS -> clock(millis) + "." + millis % 1000 / 100;
            case MILLISECONDS -> clock(millis) + String.format(Locale.ROOT, ".%03d", millis % 1000);
            case RATE -> String.format(Locale.ROOT, "%.2f", value);
            case SHARE -> Math.round(value * 100) + "%";
        };
    }

    public static Message name(Figure figure) {
        return Message.of("figure." + Names.of(figure));
    }

    public static Message name(Mode mode) {
        return Message.of("mode." + mode.id() + ".name");
    }

    public static Message sentence(Mode mode) {
        return Message.of("mode." + mode.id() + ".sentence");
    }

    private static String clock(long millis) {
        long seconds = millis / 1000;
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
}
