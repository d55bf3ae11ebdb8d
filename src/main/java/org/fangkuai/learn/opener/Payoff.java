package org.fangkuai.learn.opener;

import java.util.List;
import java.util.stream.Stream;
import org.fangkuai.opener.OpenerLine;
import org.fangkuai.text.Message;

/**
 * What a line of an opener pays.
 *
 * @param spins the lines that each of its T-spins clears, in order
 */
public record Payoff(List<Integer> spins, boolean perfectClear) {
    public Payoff {
        spins = List.copyOf(spins);
    }

    public static Payoff of(OpenerLine line) {
        return new Payoff(line.spins(), line.endsInPerfectClear());
    }

    /** Lists the clears, such as "T-spin triple, perfect clear". */
    public Message label() {
        return Stream.concat(
                        spins.stream().map(lines -> Message.of("openers.spin", lines)),
                        Stream.of(Message.of("clear.perfect")).filter(any -> perfectClear))
                .reduce((earlier, later) -> Message.of("openers.then", earlier, later))
                .orElse(Message.NONE);
    }
}
