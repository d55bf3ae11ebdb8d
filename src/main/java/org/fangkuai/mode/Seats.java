package org.fangkuai.mode;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.match.GarbageRouter;
import org.fangkuai.match.Playable;
import org.fangkuai.match.Referee;

/**
 * Who plays. The first seat is always the player's, and each opponent takes one of the following seats.
 *
 * @param firstTo how many rounds win the match
 */
public record Seats(List<Opponent> opponents, int firstTo, Referee referee) {
    public static final Seats SOLO = new Seats(List.of(), 1, GarbageRouter.NONE);

    public Seats {
        opponents = List.copyOf(opponents);
    }

    /** Creates the seats of a game at this computer. */
    public Seats(List<Opponent> opponents, int firstTo, GarbageRouter router) {
        this(opponents, firstTo, new Referee.Local(router));
    }

    /** Returns the seats of a round in a room. Every opponent counts as a person, because no bot is run for it here. */
    public static Seats inRoom(int players, int firstTo, boolean garbage) {
        return new Seats(Collections.nCopies(players - 1, Opponent.PERSON), firstTo, new Referee.Server(garbage));
    }

    public int count() {
        return 1 + opponents.size();
    }

    public boolean hasOpponents() {
        return !opponents.isEmpty();
    }

    /** Whether the boards send each other garbage, which they do not in a single game or a race. */
    public boolean hasGarbage() {
        return referee.sendsGarbage();
    }

    /** Whether the opponents play elsewhere, and a room's server decides the places. */
    public boolean isInRoom() {
        return referee instanceof Referee.Server;
    }

    /** Whether a seat is played with this computer's keyboard or gamepads. */
    public boolean isPersonHere(int seat) {
        return seat == Playable.FIRST_SEAT || (seat < count() && !isInRoom() && at(seat) == Opponent.PERSON);
    }

    /** Returns who plays a seat. The first seat is always a {@link Opponent#PERSON}. */
    public Opponent at(int seat) {
        return seat == Playable.FIRST_SEAT ? Opponent.PERSON : opponents.get(seat - 1);
    }

    /** The seat of a second person at this computer, if there is one. */
    public OptionalInt secondPerson() {
        return IntStream.range(1, count()).filter(this::isPersonHere).findFirst();
    }
}
