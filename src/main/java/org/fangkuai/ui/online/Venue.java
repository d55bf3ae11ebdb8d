package org.fangkuai.ui.online;

import java.util.List;
import java.util.Optional;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Invitation;

/**
 * Where a room is.
 *
 * @param invitations what to send to friends, with the most useful first
 * @param hosted the server, if it runs here
 */
record Venue(List<Invitation> invitations, Connector connector, Optional<HostedGame> hosted) {
    static Venue elsewhere(Invitation invitation, RoomNetwork network) {
        return new Venue(List.of(invitation), network.connectorTo(invitation), Optional.empty());
    }

    static Venue here(HostedGame game) {
        return new Venue(game.invitations(), game.connector(), Optional.of(game));
    }
}
