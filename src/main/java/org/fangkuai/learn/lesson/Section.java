package org.fangkuai.learn.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.LocalText;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/** A heading of a course's file, and the lines up to the next heading. */
public record Section(SourceLine heading, List<SourceLine> lines) {
    /** Refuses a line whose keyword is not one of these. */
    void allowOnly(String... keywords) {
        List<String> known = List.of(keywords);
        lines.stream()
                .filter(line -> !known.contains(line.keyword()))
                .forEach(line -> line.parse(value -> Names.parse(line.keyword(), known, Function.identity())));
    }

    List<SourceLine> all(String keyword) {
        return lines.stream().filter(line -> line.keyword().equals(keyword)).toList();
    }

    Optional<SourceLine> optional(String keyword) {
        List<SourceLine> found = all(keyword);
        if (found.size() > 1) {
            throw found.get(1).error(Message.of("error.lesson.repeated", keyword));
        }
        return found.stream().findFirst();
    }

    SourceLine required(String keyword) {
        return optional(keyword).filter(line -> !line.value().isEmpty()).orElseThrow(() -> missing(keyword));
    }

    /** Returns a text in both languages. Several lines of one language are joined. */
    LocalText text(String name) {
        return new LocalText(joined(name + ".en", " "), joined(name + ".zh", ""));
    }

    BadInputException missing(String keyword) {
        return heading.error(Message.of("error.lesson.missing", keyword));
    }

    private String joined(String keyword, String separator) {
        String text = String.join(
                separator, all(keyword).stream().map(SourceLine::value).toList());
        if (text.isBlank()) {
            throw missing(keyword);
        }
        return text;
    }
}
