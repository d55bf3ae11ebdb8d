package org.fangkuai.session.online;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;

/**
 * A round, beyond what its boards show. Seats are numbered as the server numbers them.
 *
 * @param ownSeat empty for a spectator
 * @param shownSeats the seat of each board of the {@code ViewState}, whose first board is the large one
 * @param playing whether the player's own board is still in the game
 * @param places each seat's place, as far as it is known
 */
public record RoundView(
        RoundStart start,
        OptionalInt ownSeat,
        List<Integer> shownSeats,
        boolean playing,
        Optional<ServerMessage.Target> target,
        List<OptionalInt> places,
        Optional<ServerMessage.Result> result) {}
