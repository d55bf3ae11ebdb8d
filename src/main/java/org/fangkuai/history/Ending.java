package org.fangkuai.history;

import org.fangkuai.engine.Outcome;
import org.fangkuai.mode.Ranking;
import org.jspecify.annotations.Nullable;

/** How a stored game ended. */
public enum Ending {
    /** Its goal was reached, or the player ended one that keeps its result. */
    FINISHED,
    LOST,
    /** It was restarted, or given up short of its goal. */
    ABANDONED;

    static Ending of(@Nullable Outcome outcome, Ranking ranking) {
        if (outcome == null || (outcome == Outcome.ENDED && (ranking == Ranking.FASTEST || ranking == Ranking.WINS))) {
            return ABANDONED;
        }
        return outcome == Outcome.LOST ? LOST : FINISHED;
    }
}
