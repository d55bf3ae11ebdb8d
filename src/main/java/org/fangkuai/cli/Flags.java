package org.fangkuai.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Parses the values of flags. The error for a bad value names its flag. */
final class Flags {
    private Flags() {}

    static <T> Optional<T> read(String flag, @Nullable String value, Function<String, T> reader) {
        try {
            return Optional.ofNullable(value).map(reader);
        } catch (BadInputException error) {
            throw error.in(flag);
        }
    }

    static Optional<Long> number(String flag, @Nullable String value, long min, long max) {
        return read(flag, value, text -> Numbers.whole(text, min, max));
    }

    /** Reads rows that are separated by commas, from top to bottom. */
    static Board board(String text, RuleSet rules) {
        List<String> lines = Stream.of(text.split(",", -1))
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
        return BoardText.parse(lines, rules.bounds().rows());
    }
}
