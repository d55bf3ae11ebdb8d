package org.fangkuai.history;

import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.Ranking;
import org.jspecify.annotations.Nullable;

/** How a stored game ended. */
public enum Ending {
    /** The goal was reached, or the player ended a game whose result counts without reaching a goal. */
    FINISHED,
    /** The stack reached the top, or the goal failed. */
    LOST,
    /** The game was restarted, or given up before its goal was reached. */
    ABANDONED;

    static Ending of(@Nullable Outcome outcome, Ranking ranking) {
        if (outcome == null || (outcome == Outcome.ENDED && ranking.needsGoal())) {
            return ABANDONED;
        }
        return outcome == Outcome.LOST || outcome == Outcome.FAILED ? LOST : FINISHED;
    }
}
