package org.fangkuai.cli;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.LocalGame;
import org.fangkuai.net.Nearby;
import org.fangkuai.net.NearbyGame;
import org.fangkuai.net.SocketConnector;
import org.fangkuai.session.online.RoomBots;
import org.fangkuai.ui.online.HostedGame;
import org.fangkuai.ui.online.RoomNetwork;

/** The window's way to real sockets. */
final class SystemNetwork implements RoomNetwork, AutoCloseable {
    private final Set<LocalGame> running = ConcurrentHashMap.newKeySet();
    private volatile Optional<SocketConnector> latest = Optional.empty();

    @Override
    public Connector connectorTo(Invitation invitation) {
        SocketConnector connector = new SocketConnector(invitation);
        latest = Optional.of(connector);
        return connector;
    }

    @Override
    public HostedGame host() {
        LocalGame game = LocalGame.start(new RoomBots());
        running.add(game);
        return new HostedGame() {
            @Override
            public List<Invitation> invitations() {
                return game.invitations();
            }

            @Override
            public Connector connector() {
                return game.connector();
            }

            @Override
            public void setListed(boolean listed) {
                game.showNearby(listed);
            }

            @Override
            public void close() {
                game.close();
                running.remove(game);
            }
        };
    }

    @Override
    public List<NearbyGame> findNearby() {
        return Nearby.find();
    }

    /** Waits until the guests of a hosted game know that it ends, and until a server knows that the player has left. */
    @Override
    public void close() {
        running.forEach(LocalGame::close);
        latest.ifPresent(SocketConnector::awaitEnd);
    }
}
