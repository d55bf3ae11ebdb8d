package org.fangkuai.match;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fangkuai.text.Message;

/**
 * The rounds that each seat has won.
 *
 * @param wins the rounds won by each seat; a missing seat has won none
 * @param decided whether the match is over
 * @param forfeit why a computer player gave up, if one did
 */
public record MatchScore(Map<Integer, Integer> wins, boolean decided, Optional<Message> forfeit) {
    public static final MatchScore NONE = new MatchScore(Map.of(), false, Optional.empty());

    public MatchScore {
        wins = Map.copyOf(wins);
    }

    public int winsOf(int seat) {
        return wins.getOrDefault(seat, 0);
    }

    /**
     * Returns the score after a round. A round without a winner changes no count. The match ends early if the first
     * seat gives up or a computer player forfeits.
     */
    public MatchScore after(MatchState end, int firstTo, Optional<Message> forfeited) {
        MatchScore counted = plus(end.winners(), firstTo);
        return new MatchScore(counted.wins, counted.decided || end.isGivenUp() || forfeited.isPresent(), forfeited);
    }

    /** Returns the score after a round that these seats have won. */
    public MatchScore plus(List<Integer> winners, int firstTo) {
        Map<Integer, Integer> more = new HashMap<>(wins);
        winners.forEach(seat -> more.merge(seat, 1, Integer::sum));
        return new MatchScore(more, more.values().stream().anyMatch(won -> won >= firstTo), Optional.empty());
    }
}
