package org.fangkuai.session;

import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.mode.Ranking;
import org.fangkuai.replay.Replay;

/**
 * A finished game beside the best one of its category before it.
 *
 * @param earlierSplits those of that best game
 */
public record GameResult(Replay replay, Ranking ranking, OptionalLong earlierBest, List<Long> earlierSplits) {
    /** Empty if the game has nothing to rank, such as a Sprint that was given up. */
    public OptionalLong value() {
        return replay.result();
    }

    /** Whether it is the one to beat from now on. */
    public boolean isBest() {
        OptionalLong value = value();
        return value.orElse(0) > 0
                && (earlierBest.isEmpty() || ranking.beats(value.getAsLong(), earlierBest.getAsLong()));
    }

    public boolean beatsEarlierBest() {
        return isBest() && earlierBest.isPresent();
    }
}
