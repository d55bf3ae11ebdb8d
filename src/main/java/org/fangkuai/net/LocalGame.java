package org.fangkuai.net;

import java.io.IOException;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The server inside the game. It has one room, which the host opens through {@link #connector}. Starting and closing it
 * can block for a moment, so neither belongs on the JavaFX thread.
 */
public final class LocalGame implements AutoCloseable {
    /** Every member of the room may need a second connection to come back on. */
    private static final ServerLimits LIMITS = ServerLimits.DEFAULT.withCounts(
            1, 4 * Limits.MAX_MEMBERS, ServerLimits.DEFAULT.perAddress(), Limits.MAX_PLAYERS);

    private final RoomId room = RoomId.random();
    private final RoomServer server;
    private final InetSocketAddress nearbyAddress;
    private final List<Invitation> invitations;
    private @Nullable NearbyResponder responder;
    private boolean closed;

    private LocalGame(InetSocketAddress wanted, List<InetAddress> addresses, Bots bots) {
        server = startServer(wanted, bots);
        nearbyAddress = wanted;
        invitations = addresses.stream()
                .map(address -> ServerAddress.of(new InetSocketAddress(address, server.port())))
                .map(address -> new Invitation(address, room))
                .toList();
    }

    /**
     * Listens on all of the machine's addresses, on the usual port if that is free.
     *
     * @throws BadInputException if the system allows no server
     */
    public static LocalGame start(Bots bots) {
        return new LocalGame(
                new InetSocketAddress(ServerAddress.DEFAULT_PORT),
                LocalNetwork.forInvitations(LocalNetwork.ofThisMachine()),
                bots);
    }

    /** Listens on one address alone, such as loopback. Port 0 takes a free one. */
    public static LocalGame start(InetSocketAddress address, Bots bots) {
        return new LocalGame(address, List.of(address.getAddress()), bots);
    }

    /** An invitation for each of the machine's addresses. There is at least one, and the best comes first. */
    public List<Invitation> invitations() {
        return invitations;
    }

    /** Connects the host, in memory. Only a hello on this connector can open the room. */
    public Connector connector() {
        return server.connectorForHost(room);
    }

    /**
     * Says whether "Find games nearby" lists this game, which gives the invitation to anyone on the local network who
     * asks. It is off at first.
     *
     * @throws BadInputException if the port for the queries cannot be had
     */
    public synchronized void showNearby(boolean shown) {
        if (responder != null) {
            responder.close();
            responder = null;
        }
        if (shown && !closed) {
            try {
                responder = new NearbyResponder(
                        nearbyAddress,
                        this::answer,
                        sender -> LocalNetwork.isLocal(sender, LocalNetwork.ofThisMachine()),
                        Microseconds::now);
            } catch (IOException e) {
                throw new BadInputException("error.showNearby", String.valueOf(e.getMessage()));
            }
        }
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            showNearby(false);
        }
        server.close();
    }

    private Optional<byte[]> answer(String nonce) {
        return server.summaryOf(room).map(summary -> NearbyPackets.answer(nonce, server.port(), room, summary));
    }

    private static RoomServer startServer(InetSocketAddress wanted, Bots bots) {
        try {
            try {
                return newServer(wanted, bots);
            } catch (BindException taken) {
                return newServer(new InetSocketAddress(wanted.getAddress(), 0), bots);
            }
        } catch (IOException e) {
            throw new BadInputException("error.host", String.valueOf(e.getMessage()));
        }
    }

    private static RoomServer newServer(InetSocketAddress address, Bots bots) throws IOException {
        ServerLog log = ServerLog.ofFailuresOnly();
        BotPool pool = new BotPool(bots, LIMITS.bots(), log);
        return new RoomServer(
                address, 1, new ServerContext(LIMITS, Microseconds::now, log, pool, /* socketsMayOpen= */ false));
    }
}
