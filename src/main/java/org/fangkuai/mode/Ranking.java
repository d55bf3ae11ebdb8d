package org.fangkuai.mode;

import org.fangkuai.engine.Outcome;
import org.fangkuai.stats.Stat;

/**
 * What the games of a mode are ranked by.
 *
 * @param stat the statistic that is shown as the result; for a mode that is played here and ranked, it must be a count or a time
 * @param needsGoal whether a game that misses its goal has no result
 */
public record Ranking(Stat stat, Order order, boolean needsGoal) {
    public static final Ranking SCORE = highest(Stat.SCORE);
    public static final Ranking LONGEST = highest(Stat.STOPWATCH);
    public static final Ranking FASTEST = new Ranking(Stat.STOPWATCH, Order.LOWEST_FIRST, true);

    /** Rounds against opponents are won or lost, and not ranked. */
    public static final Ranking WINS = new Ranking(Stat.STOPWATCH, Order.UNRANKED, true);

    public static final Ranking NONE = new Ranking(Stat.SCORE, Order.UNRANKED, false);

    /** Which results are the better ones. */
    public enum Order {
        HIGHEST_FIRST,
        LOWEST_FIRST,
        UNRANKED
    }

    public static Ranking highest(Stat stat) {
        return new Ranking(stat, Order.HIGHEST_FIRST, false);
    }

    public boolean ranks() {
        return order != Order.UNRANKED;
    }

    /** Whether a game that ended in this way has a result. */
    public boolean counts(Outcome outcome) {
        return ranks() && (!needsGoal || outcome == Outcome.FINISHED);
    }

    public boolean beats(long result, long best) {
        return order == Order.LOWEST_FIRST ? result < best : result > best;
    }
}
