package org.fangkuai.ui.online;

import java.util.List;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.NearbyGame;
import org.fangkuai.text.BadInputException;

/** The ways in which the window reaches other players. Nothing is opened until one of these is called. A failure is a {@link BadInputException}. */
public interface RoomNetwork {
    /** Returns at once. */
    Connector connectorTo(Invitation invitation);

    /** Starts a server for one room. It blocks, so it is called in the background. */
    HostedGame host();

    /** Asks the local network for games. It blocks, so it is called in the background. */
    List<NearbyGame> findNearby();
}
