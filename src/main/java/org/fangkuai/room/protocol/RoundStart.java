package org.fangkuai.room.protocol;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.fangkuai.match.MatchRound;
import org.fangkuai.mode.GameStart;
import org.fangkuai.mode.Opponent;
import org.fangkuai.rules.Handling;

/**
 * Everything that decides a round apart from its inputs.
 *
 * @param id counts the rounds of the room from 1, through all of its matches
 * @param startsAt the moment on the room's clock at which the countdown begins, and from which stamps are counted
 */
public record RoundStart(int id, RoomSettings settings, MatchRound place, long seed, long startsAt, List<Seat> seats) {
    /** Who plays a board. The name stays here when the member leaves the room. */
    public record Seat(int member, String name, Optional<Opponent> bot, Handling handling) {}

    public RoundStart {
        seats = List.copyOf(seats);
    }

    public OptionalInt seatOf(int member) {
        return IntStream.range(0, seats.size())
                .filter(seat -> seats.get(seat).member() == member)
                .findFirst();
    }

    /** Returns the start of one seat's board, which has that player's handling. */
    public GameStart gameStart(int seat) {
        return settings.setup(seats.size()).with(seats.get(seat).handling()).gameStart(seed);
    }
}
