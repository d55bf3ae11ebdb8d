package org.fangkuai.match;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game's place in a match.
 *
 * @param match the id of the match, which is that of the game with which it began
 * @param number counted from 1
 * @param winsBefore the rounds that each seat had won when this one began
 */
public record MatchRound(long match, int number, List<Integer> winsBefore) {

    public MatchRound {
        winsBefore = List.copyOf(winsBefore);
    }

    public static MatchRound first(long match, int seats) {
        return new MatchRound(match, 1, Collections.nCopies(seats, 0));
    }

    public MatchScore scoreBefore() {
        Map<Integer, Integer> wins = IntStream.range(0, winsBefore.size())
                .filter(seat -> winsBefore.get(seat) > 0)
                .boxed()
                .collect(Collectors.toMap(seat -> seat, winsBefore::get));
        return new MatchScore(wins, false, Optional.empty());
    }

    /** Returns the round that follows when these seats have won this one. */
    public MatchRound next(List<Integer> winners) {
        return new MatchRound(
                match,
                number + 1,
                IntStream.range(0, winsBefore.size())
                        .mapToObj(seat -> winsBefore.get(seat) + (winners.contains(seat) ? 1 : 0))
                        .toList());
    }

    /** Returns a round with the same number and score, with which another match begins. */
    public MatchRound inMatch(long other) {
        return new MatchRound(other, number, winsBefore);
    }
}
