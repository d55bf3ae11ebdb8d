package org.fangkuai.match;

import java.util.Optional;
import org.fangkuai.engine.Outcome;
import org.fangkuai.text.Message;

/**
 * The score of a match.
 *
 * @param forfeit why the rival gave up, if it did
 */
public record MatchScore(int won, int lost, boolean decided, Optional<Message> forfeit) {
    public static final MatchScore NONE = new MatchScore(0, 0, false, Optional.empty());

    /** Giving up decides the match. A round that both lose at once counts for neither. */
    public MatchScore after(Match.State end, int firstTo, Optional<Message> rivalsForfeit) {
        int wins = won + (end.own().outcome() == Outcome.FINISHED ? 1 : 0);
        int losses = lost + (end.rival().orElseThrow().outcome() == Outcome.FINISHED ? 1 : 0);
        boolean givenUp = end.own().outcome() == Outcome.ENDED || rivalsForfeit.isPresent();
        return new MatchScore(wins, losses, givenUp || Math.max(wins, losses) >= firstTo, rivalsForfeit);
    }

    public MatchScore reversed() {
        return new MatchScore(lost, won, decided, forfeit);
    }
}
