package org.fangkuai.history;

import java.util.List;
import org.fangkuai.engine.Outcome;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.Ranking;
import org.fangkuai.replay.Entrant;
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

    /** In a room, the server's places count, and not how the player's own board ended. */
    static Ending inRoom(List<Entrant> entrants) {
        if (!entrants.get(Playable.FIRST_SEAT).isPlaced()) {
            return ABANDONED;
        }
        return Entrant.winners(entrants).contains(Playable.FIRST_SEAT) ? FINISHED : LOST;
    }
}
