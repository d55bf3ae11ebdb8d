package org.fangkuai.session;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.fangkuai.mode.Ranking;
import org.fangkuai.replay.Replay;

/**
 * A finished game, together with the previous best result of its category.
 *
 * @param earlierSplits the split times of the previous best game
 * @param help why the replay is marked as not ranked, if it is
 */
public record GameResult(
        Replay replay, Ranking ranking, OptionalLong earlierBest, List<Long> earlierSplits, Unranked help) {
    /** The value by which the game is ranked. It is empty if there is none, as for a Sprint that was given up. */
    public OptionalLong value() {
        return replay.result();
    }

    /** Whether this game is the new personal best. */
    public boolean isBest() {
        OptionalLong value = value();
        return value.orElse(0) > 0
                && isStored()
                && (earlierBest.isEmpty() || ranking.beats(value.getAsLong(), earlierBest.getAsLong()));
    }

    public boolean beatsEarlierBest() {
        return isBest() && earlierBest.isPresent();
    }

    /** Returns why the game is not ranked, or empty if it is. */
    public Optional<Unranked> unranked() {
        if (!ranking.ranks()) {
            return Optional.of(Unranked.MODE);
        }
        if (!replay.ranked()) {
            return Optional.of(help);
        }
        if (value().isEmpty()) {
            return Optional.of(Unranked.GOAL_MISSED);
        }
        return isStored() ? Optional.empty() : Optional.of(Unranked.NO_PIECE);
    }

    private boolean isStored() {
        return requireNonNull(replay.summary()).pieces() > 0;
    }
}
