package org.fangkuai.mode;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.match.GarbageRouter;
import org.fangkuai.match.Playable;

/**
 * Who plays. The first seat is always the player's, and each opponent takes one of the following seats.
 *
 * @param firstTo how many rounds win the match
 */
public record Seats(List<Opponent> opponents, int firstTo, GarbageRouter router) {
    public static final Seats SOLO = new Seats(List.of(), 1, GarbageRouter.NONE);

    public Seats {
        opponents = List.copyOf(opponents);
    }

    public int count() {
        return 1 + opponents.size();
    }

    public boolean hasOpponents() {
        return !opponents.isEmpty();
    }

    /** Returns who plays a seat. The first seat is always a {@link Opponent#PERSON}. */
    public Opponent at(int seat) {
        return seat == Playable.FIRST_SEAT ? Opponent.PERSON : opponents.get(seat - 1);
    }

    /** The seat of a second person at this computer, if there is one. */
    public OptionalInt secondPerson() {
        return IntStream.range(1, count())
                .filter(seat -> at(seat) == Opponent.PERSON)
                .findFirst();
    }
}
