package org.fangkuai.ui.i18n;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import org.fangkuai.mode.GameSetup;
import org.fangkuai.mode.LeaderboardKey;
import org.fangkuai.mode.Option;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.replay.GameRecord;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Time;
import org.fangkuai.stats.Stat;
import org.fangkuai.text.Language;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** Formats numbers, statistics and names as text. Both languages write numbers the same way. */
public final class Formats {
    public static final String UNKNOWN = "–";

    /** The key of the option for a goal of lines. Players write that goal as part of the name, as in "Sprint 40L". */
    private static final String LINES_OPTION = "rows";

    private Formats() {}

    public static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    public static String stat(Stat stat, OptionalLong value) {
        return stat(stat, stat.ofResult(value));
    }

    public static String stat(Stat stat, OptionalDouble known) {
        return stat(stat.unit(), known);
    }

    public static String stat(Stat.Unit unit, OptionalDouble known) {
        if (known.isEmpty()) {
            return UNKNOWN;
        }
        double value = known.getAsDouble();
        long millis = (long) value / Time.MILLISECOND;
        return switch (unit) {
            case COUNT -> count((long) value);
            case SECONDS -> clock(millis);
            case TENTHS -> clock(millis) + "." + millis % 1000 / 100;
            case MILLISECONDS -> clock(millis) + String.format(Locale.ROOT, ".%03d", millis % 1000);
            case RATE -> String.format(Locale.ROOT, "%.2f", value);
            case SHARE -> Math.round(value * 100) + "%";
        };
    }

    public static Message name(Stat stat) {
        return Message.of("stat." + Names.of(stat));
    }

    /** Spells out an abbreviation or explains a term, for a tooltip. Plain names need none. */
    public static Optional<Message> explanation(Stat stat) {
        return switch (stat) {
            case PPS, KPP, APM, SENT, FINESSE_FAULTS, QUAD_RATE, BURNS, TRANSITION, DROUGHT, LONGEST_DROUGHT ->
                Optional.of(Message.of("explain." + Names.of(stat)));
            default -> Optional.empty();
        };
    }

    public static Message name(GameRecord game) {
        return name(game.category());
    }

    /**
     * Names the mode with its options and difficulty. If it has more than two options, only the changed ones are named.
     */
    public static Message name(LeaderboardKey category) {
        GameSetup setup = Modes.setupOf(category);
        List<Message> parts = new ArrayList<>(
                setup.mode().title(setup.choices()).map(List::of).orElseGet(() -> nameByOptions(setup)));
        if (setup.spec().rules().gravity().hasDifficulties()) {
            parts.add(Message.of(
                    "category.option",
                    Message.of("difficulty"),
                    category.difficulty().number()));
        }
        category.seed()
                .ifPresent(seed ->
                        parts.add(Message.of("category.option", Message.of("option.seed"), Long.toString(seed))));
        return parts.stream()
                .reduce((left, right) -> Message.of("category.and", left, right))
                .orElseThrow();
    }

    private static List<Message> nameByOptions(GameSetup setup) {
        List<Option> options = setup.mode().options(setup.choices());
        boolean few = options.stream().filter(option -> !option.addedLater()).count() <= 2;
        List<Message> parts = new ArrayList<>(List.of(setup.mode().name()));
        for (Option option : options) {
            String value = setup.choices().get(option);
            if (option.key().equals(LINES_OPTION)) {
                parts.set(
                        0,
                        isNumber(value)
                                ? Message.of("category.lines", parts.get(0), value)
                                : Message.of("category.and", parts.get(0), value(value)));
            } else if (!(option instanceof Option.Seed)
                    && ((few && !option.addedLater()) || !value.equals(option.defaultValue()))) {
                parts.add(Message.of("category.option", Message.of("option." + option.key()), value(value)));
            }
        }
        return parts;
    }

    /** The value of a mode's option. */
    public static Message value(String value) {
        return isNumber(value) ? Message.verbatim(value) : Message.of("value." + value);
    }

    /** Formats a time difference as seconds with a plus or minus sign. */
    public static String difference(long time) {
        return String.format(Locale.ROOT, "%+.2f", (double) time / Time.SECOND).replace('-', '−');
    }

    /** Formats the date of a game in the system's time zone, with a pattern from the message bundles. */
    public static String date(Language language, String patternKey, ReplayInfo game) {
        return DateTimeFormatter.ofPattern(language.say(patternKey), language.locale())
                .format(Instant.ofEpochMilli(game.playedAt()).atZone(ZoneId.systemDefault()));
    }

    private static boolean isNumber(String value) {
        return Character.isDigit(value.charAt(0));
    }

    private static String clock(long millis) {
        long seconds = millis / 1000;
        return seconds < 3600
                ? String.format(Locale.ROOT, "%d:%02d", seconds / 60, seconds % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
}
