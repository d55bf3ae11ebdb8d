package org.fangkuai.play;

import java.util.List;
import java.util.OptionalLong;
import org.fangkuai.engine.Event;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.mode.Category;
import org.fangkuai.mode.Opening;
import org.fangkuai.mode.Plan;
import org.fangkuai.mode.Setup;
import org.fangkuai.mode.Statistics;
import org.jspecify.annotations.Nullable;

/**
 * All that there is to show of a game at one moment.
 *
 * @param time the game's time, but running on after its end so that effects can finish
 * @param recent the events that an effect may still be showing, oldest first
 * @param result null until the game is over, and in a replay
 */
public record Frame(
        Opening opening,
        Plan plan,
        Status status,
        Snapshot game,
        Statistics statistics,
        long time,
        List<Moment> recent,
        Bests bests,
        @Nullable Result result) {
    /**
     * An event, and the time of the pulse or key that brought it.
     *
     * @param number rises with each event, also from one game to the next
     */
    public record Moment(long number, long time, Event event) {}

    public Setup setup() {
        return opening.setup();
    }

    /** The best result with which this game is compared. */
    public OptionalLong best() {
        return bests.of(category());
    }

    /** The splits against which this game runs, or ran. */
    public List<Long> splitsToBeat() {
        return result == null ? bests.splitsOf(category()) : result.earlierSplits();
    }

    private Category category() {
        return setup().category(game.preferences().easiest());
    }
}
