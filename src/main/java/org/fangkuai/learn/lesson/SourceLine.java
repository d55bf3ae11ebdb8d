package org.fangkuai.learn.lesson;

import java.util.function.Function;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;

/** A line of a course's file, as its first word and the rest. */
public record SourceLine(String file, int number, String keyword, String value) {
    BadInputException error(Message reason) {
        return new BadInputException("error.atLine", file, number, reason);
    }

    /** Parses the value, and adds the file and the line to any error. */
    <T> T parse(Function<String, T> parser) {
        try {
            return parser.apply(value);
        } catch (BadInputException e) {
            throw error(e.reason());
        }
    }
}
