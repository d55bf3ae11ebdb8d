package org.fangkuai.cli;

import java.util.Optional;
import java.util.function.Function;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Numbers;
import org.jspecify.annotations.Nullable;

/** Reads the values of flags, and names the flag when one is bad. */
final class Flags {
    private Flags() {}

    static <T> Optional<T> read(String flag, @Nullable String value, Function<String, T> reader) {
        try {
            return Optional.ofNullable(value).map(reader);
        } catch (BadInputException fault) {
            throw fault.in(flag);
        }
    }

    static Optional<Long> number(String flag, @Nullable String value, long least, long most) {
        return read(flag, value, text -> Numbers.whole(text, least, most));
    }
}
