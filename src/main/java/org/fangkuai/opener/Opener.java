package org.fangkuai.opener;

import java.util.Comparator;
import java.util.List;
import org.fangkuai.text.Message;

/**
 * A planned start of a game, with all its variants.
 *
 * @param id names the opener in stored data and in text keys, so it never changes
 * @param lines every way through the opener as the book draws it, followed by their mirrors
 */
public record Opener(String id, List<OpenerLine> lines) {
    public Opener {
        lines = List.copyOf(lines);
    }

    /** The line that the opener is known for: the first of those that pay the most. */
    public OpenerLine mainLine() {
        return lines.stream()
                .max(Comparator.comparing(OpenerLine::endsInPerfectClear)
                        .thenComparingInt(line -> line.spins().stream()
                                .mapToInt(Integer::intValue)
                                .sum()))
                .orElseThrow();
    }

    public Message name() {
        return Message.of("book." + id + ".name");
    }

    public Message description() {
        return Message.of("book." + id + ".description");
    }

    @Override
    public String toString() {
        return id;
    }
}
