package org.fangkuai.mode;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.text.Names;
import org.fangkuai.text.Numbers;

/** Something that a player may choose about a mode. Its values are text, so that all options are stored alike. */
public sealed interface Option {
    String key();

    String defaultValue();

    /** Returns the value in its canonical spelling. A value that is not allowed is refused. */
    String check(String value);

    /** Whether the mode was released without this option. */
    default boolean addedLater() {
        return false;
    }

    /** An option that was added later is left out at its default, so that such games are stored and ranked as before. */
    default boolean omits(String value) {
        return addedLater() && value.equals(defaultValue());
    }

    /** One of a few words or numbers. */
    record Pick(String key, List<String> values, String defaultValue, boolean addedLater) implements Option {
        public Pick(String key, List<String> values, String defaultValue) {
            this(key, values, defaultValue, /* addedLater= */ false);
        }

        public static Pick ofNumbers(String key, IntStream numbers, int defaultValue) {
            return new Pick(key, numbers.mapToObj(Integer::toString).toList(), Integer.toString(defaultValue));
        }

        public static Pick ofConstants(String key, List<? extends Enum<?>> constants, Enum<?> defaultValue) {
            return new Pick(key, constants.stream().map(Names::of).toList(), Names.of(defaultValue));
        }

        public Pick asAddedLater() {
            return new Pick(key, values, defaultValue, /* addedLater= */ true);
        }

        @Override
        public String check(String value) {
            String plain = Numbers.decimal(value)
                    .map(number -> number.stripTrailingZeros().toPlainString())
                    .orElse(value);
            return Names.parse(plain, values, name -> name);
        }
    }

    /** Any whole number between two limits. */
    record Range(String key, int min, int max, int defaultNumber) implements Option {
        @Override
        public String defaultValue() {
            return Integer.toString(defaultNumber);
        }

        @Override
        public String check(String value) {
            return Long.toString(Numbers.whole(value, min, max));
        }
    }

    /** A fixed seed, or an empty value for different pieces in each game. */
    record Seed() implements Option {
        @Override
        public String key() {
            return "seed";
        }

        @Override
        public String defaultValue() {
            return "";
        }

        @Override
        public String check(String value) {
            return value.isBlank() ? "" : Long.toString(Numbers.whole(value, Long.MIN_VALUE, Long.MAX_VALUE));
        }
    }
}
