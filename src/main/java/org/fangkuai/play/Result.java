package org.fangkuai.play;

import java.util.OptionalLong;
import org.fangkuai.mode.Objective;

/**
 * A finished game beside the best one of its category before it.
 *
 * @param value empty if the game has nothing to rank, such as a Sprint that was given up
 */
public record Result(Objective objective, OptionalLong value, OptionalLong earlierBest) {
    /** Whether it is the one to beat from now on. */
    public boolean isBest() {
        return value.orElse(0) > 0
                && (earlierBest.isEmpty() || objective.beats(value.getAsLong(), earlierBest.getAsLong()));
    }

    public boolean beatsEarlierBest() {
        return isBest() && earlierBest.isPresent();
    }
}
