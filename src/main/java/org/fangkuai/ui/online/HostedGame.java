package org.fangkuai.ui.online;

import java.util.List;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Invitation;

/** A room whose server runs inside this program. */
public interface HostedGame {
    /** The invitation for each of this computer's addresses, with the most useful first. */
    List<Invitation> invitations();

    /** Connects the host's own player. */
    Connector connector();

    /** Sets whether the room answers those who look for games nearby. It may block. */
    void setListed(boolean listed);

    /** Ends the room for everyone in it. It may block. */
    void close();
}
