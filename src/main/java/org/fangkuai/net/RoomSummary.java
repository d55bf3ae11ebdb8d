package org.fangkuai.net;

import org.fangkuai.mode.Mode;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.ServerMessage;

/**
 * What a list of games says about a room.
 *
 * @param host the host's name, which may be empty
 * @param players how many of the seats are taken
 */
public record RoomSummary(String host, Mode game, int players, int seats) {
    static RoomSummary of(ServerMessage.State state) {
        return new RoomSummary(
                state.member(state.host()).map(Member::name).orElse(""),
                state.settings().game(),
                state.players().size(),
                state.settings().seats());
    }
}
