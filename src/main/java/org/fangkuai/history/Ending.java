package org.fangkuai.history;

import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.Ranking;
import org.jspecify.annotations.Nullable;

/** How a stored game ended. */
public enum Ending {
    /** Its goal was reached, or the player ended one that keeps its result. */
    FINISHED,
    /** The stack reached the top, or the goal failed. */
    LOST,
    /** It was restarted, or given up short of its goal. */
    ABANDONED;

    static Ending of(@Nullable Outcome outcome, Ranking ranking) {
        if (outcome == null || (outcome == Outcome.ENDED && ranking.needsGoal())) {
            return ABANDONED;
        }
        return outcome == Outcome.LOST || outcome == Outcome.FAILED ? LOST : FINISHED;
    }
}
