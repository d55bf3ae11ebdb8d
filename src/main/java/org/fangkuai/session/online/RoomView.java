package org.fangkuai.session.online;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.ServerMessage;

/**
 * Everything about a room at one moment, apart from the boards.
 *
 * @param member this client's id in the room
 * @param state empty until the room has been entered
 * @param pings each connected person's round trip in milliseconds, by member
 * @param round the running round, or the last one
 */
public record RoomView(
        ConnectionState connection,
        int member,
        Optional<ServerMessage.State> state,
        Map<Integer, Integer> pings,
        List<ServerMessage.Chat> chat,
        Optional<RoundView> round) {

    public Optional<Member> self() {
        return state.flatMap(room -> room.member(member));
    }

    public boolean isHost() {
        return state.filter(room -> room.host() == member).isPresent();
    }

    public boolean isClosed() {
        return connection instanceof ConnectionState.Closed;
    }

    /** Whether a round is running, or has ended and has not yet arrived in full. */
    public boolean isInRound() {
        return !isClosed()
                && round.filter(current -> current.result().isEmpty()).isPresent();
    }
}
