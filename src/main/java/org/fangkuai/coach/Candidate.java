package org.fangkuai.coach;

import java.util.List;
import java.util.Optional;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.text.Message;

/**
 * A move that the analysis board offers, with the line that it expects to follow.
 *
 * @param shortfall how much worse it is than the best move, unless it is about as good
 * @param lines the lines that its whole line clears
 * @param perfectClear whether its line ends by emptying the board
 */
public record Candidate(List<Move> line, Optional<Cost> shortfall, int lines, int attack, boolean perfectClear) {
    public Candidate {
        line = List.copyOf(line);
    }

    /** A line that empties the board is cut off there. */
    static Candidate of(Position position, List<Move> line, Optional<Cost> shortfall) {
        Continuation whole = Continuation.of(position, line);
        Optional<Integer> perfect =
                whole.find(step -> step.lines() > 0 && step.after().height() == 0);
        Continuation played = new Continuation(
                whole.steps().subList(0, perfect.map(index -> index + 1).orElse(line.size())));
        return new Candidate(
                played.moves(),
                shortfall,
                played.total(PlacementAnalysis::lines),
                played.total(step -> position.rules().scoring().attack(step.clear())),
                perfect.isPresent());
    }

    public Move first() {
        return line.get(0);
    }

    /** What the line makes, and how it compares with the best. */
    public Message value() {
        if (perfectClear) {
            return Message.of("analysis.perfectClearIn", line.size());
        }
        Message made = attack > 0
                ? Message.of("analysis.makesAttack", line.size(), lines, attack)
                : Message.of("analysis.makes", line.size(), lines);
        return shortfall
                .map(cost -> Message.of("analysis.costs", cost.label(), made))
                .orElse(Message.of("analysis.best", made));
    }
}
