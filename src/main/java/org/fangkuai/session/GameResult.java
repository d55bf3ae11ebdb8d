package org.fangkuai.session;

import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.mode.Ranking;
import org.fangkuai.replay.Replay;

/**
 * A finished game, together with the previous best result of its category.
 *
 * @param earlierSplits the split times of the previous best game
 */
public record GameResult(Replay replay, Ranking ranking, OptionalLong earlierBest, List<Long> earlierSplits) {
    /** The value by which the game is ranked. It is empty if there is none, as for a Sprint that was given up. */
    public OptionalLong value() {
        return replay.result();
    }

    /** Whether this game is the new personal best. */
    public boolean isBest() {
        OptionalLong value = value();
        return value.orElse(0) > 0
                && (earlierBest.isEmpty() || ranking.beats(value.getAsLong(), earlierBest.getAsLong()));
    }

    public boolean beatsEarlierBest() {
        return isBest() && earlierBest.isPresent();
    }
}
