package org.fangkuai.coach;

import java.util.stream.Stream;
import org.fangkuai.text.Message;
import org.fangkuai.text.Names;

/**
 * How good a placement was, based on its loss: how much worse it is than the best move. One needless hole is a loss of
 * about 1.
 */
public enum Grade {
    BEST(0),
    GOOD(0.04),
    INACCURACY(0.35),
    MISTAKE(0.9),
    BLUNDER(2.4),
    /** The coach found nothing to compare the move with. It counts neither for nor against the player. */
    UNJUDGED(Double.NaN);

    private final double leastLoss;

    Grade(double leastLoss) {
        this.leastLoss = leastLoss;
    }

    static Grade of(double loss) {
        return Stream.of(values()).filter(grade -> loss >= grade.leastLoss).reduce(BEST, (lower, higher) -> higher);
    }

    /** Best or good. */
    public boolean isGoodOrBest() {
        return compareTo(GOOD) <= 0;
    }

    /** A mistake or a blunder. */
    public boolean isMistake() {
        return this == MISTAKE || this == BLUNDER;
    }

    public Message label() {
        return Message.of("grade." + Names.of(this));
    }
}
