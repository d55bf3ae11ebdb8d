package org.fangkuai.replay;

import java.util.Optional;
import org.fangkuai.match.MatchRound;

/**
 * Who played a game, and when.
 *
 * @param id a random number that identifies the game
 * @param playedAt when the game began, in milliseconds since 1970
 * @param round the game's place in its match; empty in a single game, and in a round from before matches were stored
 */
public record ReplayInfo(long id, String name, long playedAt, Optional<MatchRound> round) {
    public static final int MAX_NAME_LENGTH = 40;

    /** The latest time at which a game can begin: the end of the year 9999. */
    public static final long LATEST = 253_402_300_799_999L;

    public ReplayInfo {
        name = name.codePoints()
                .filter(character -> !Character.isISOControl(character))
                .limit(MAX_NAME_LENGTH)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    /** Creates the info of a game that belongs to no match. */
    public ReplayInfo(long id, String name, long playedAt) {
        this(id, name, playedAt, Optional.empty());
    }

    public ReplayInfo in(MatchRound place) {
        return new ReplayInfo(id, name, playedAt, Optional.of(place));
    }

    /** The game's place in its match. A game that names none is the first round of a match of its own. */
    public MatchRound roundOrFirst(int seats) {
        return round.orElseGet(() -> MatchRound.first(id, seats));
    }
}
