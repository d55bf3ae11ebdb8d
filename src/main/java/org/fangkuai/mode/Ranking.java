package org.fangkuai.mode;

import java.util.OptionalLong;
import org.fangkuai.engine.Outcome;
import org.fangkuai.stats.Stat;

/** What games of a mode are ranked by. */
public enum Ranking {
    SCORE(Stat.SCORE),
    /** The score when time is up. */
    SCORE_IN_TIME(Stat.SCORE),
    /** The time to the goal; a game that misses it has no result. */
    FASTEST(Stat.STOPWATCH),
    LONGEST(Stat.STOPWATCH),
    /** Rounds against a rival, which are won and not ranked. */
    WINS(Stat.STOPWATCH),
    NONE(Stat.SCORE);

    private final Stat stat;

    Ranking(Stat stat) {
        this.stat = stat;
    }

    /** The figure that a result is shown as. */
    public Stat stat() {
        return stat;
    }

    public OptionalLong result(Outcome outcome, long score, long elapsed) {
        return switch (this) {
            case SCORE, SCORE_IN_TIME -> OptionalLong.of(score);
            case FASTEST -> outcome == Outcome.FINISHED ? OptionalLong.of(elapsed) : OptionalLong.empty();
            case LONGEST -> OptionalLong.of(elapsed);
            case WINS, NONE -> OptionalLong.empty();
        };
    }

    public boolean beats(long result, long best) {
        return this == FASTEST ? result < best : result > best;
    }

    public boolean ranks() {
        return this != WINS && this != NONE;
    }

    boolean isTimed() {
        return this != SCORE && ranks();
    }
}
