package org.fangkuai.ui.online;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.LongConsumer;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.net.Connector;
import org.fangkuai.net.Disconnection;
import org.fangkuai.net.Invitation;
import org.fangkuai.net.Link;
import org.fangkuai.net.NearbyGame;
import org.fangkuai.net.ServerAddress;
import org.fangkuai.room.Output;
import org.fangkuai.room.Room;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.rules.Handling;
import org.fangkuai.session.online.RoomBot;
import org.fangkuai.session.online.RoomSession;
import org.fangkuai.session.online.RoomView;
import org.fangkuai.text.BadInputException;
import org.fangkuai.text.Message;
import org.fangkuai.ui.ManualClock;
import org.fangkuai.ui.loop.Ticker;

/** A network with one room, which runs in memory under the test's clock. Use it on the JavaFX thread. */
public final class MemoryNetwork implements RoomNetwork {
    public static final Invitation INVITATION =
            Invitation.parse("ws://192.0.2.1:7425/room/" + "0123456789abcdef".repeat(2));
    public static final Invitation SECOND_ADDRESS =
            new Invitation(ServerAddress.parse("198.51.100.1"), INVITATION.room());

    public final List<Invitation> asked = new ArrayList<>();
    public List<NearbyGame> nearby = List.of();
    public int searches;
    public int hostedGames;
    public boolean listed;

    /** While there is one, hosting, listing and searching fail with it. */
    public Optional<Message> failure = Optional.empty();

    private final Ticker ticker;
    private final Room room = new Room(new SplittableRandom(1)::nextLong, 0);
    private final Map<Long, Connector.Listener> open = new LinkedHashMap<>();
    private final List<LongConsumer> clients = new ArrayList<>();
    private final Set<Object> cutOff = new HashSet<>();
    private final Map<Long, Object> owners = new HashMap<>();
    private long connections;

    /** Someone else in the room, whom the test moves. */
    public final class Friend {
        private final RoomSession session;

        private Friend(String name, boolean watches) {
            session = new RoomSession(connectorOf(this), new ClientMessage.Hello(name, true, watches), round -> {});
            clients.add(session::pulse);
            session.pulse(ticker.now());
        }

        public RoomView room() {
            return session.room();
        }

        public void send(ClientMessage request) {
            session.request(request, ticker.now());
        }

        public void ready() {
            send(new ClientMessage.Ready(true, Handling.DEFAULT));
        }

        public void giveUp() {
            session.apply(new PlayerInput.End(), ticker.now());
        }

        public void cut() {
            setCut(this, true);
        }
    }

    public MemoryNetwork(ManualClock clock) {
        ticker = clock.newTicker();
    }

    public Friend friend(String name) {
        return new Friend(name, /* watches= */ false);
    }

    public Friend spectator(String name) {
        return new Friend(name, /* watches= */ true);
    }

    public Room room() {
        return room;
    }

    /** Cuts the window's connection, or lets it connect again. */
    public void setCut(boolean cut) {
        setCut(this, cut);
    }

    public void stopServer() {
        List.copyOf(open.keySet()).forEach(id -> close(id, CloseReason.SERVER_CLOSED));
    }

    @Override
    public Connector connectorTo(Invitation invitation) {
        asked.add(invitation);
        return connectorOf(this);
    }

    @Override
    public HostedGame host() {
        failIfAskedTo();
        hostedGames++;
        return new HostedGame() {
            @Override
            public List<Invitation> invitations() {
                return List.of(INVITATION, SECOND_ADDRESS);
            }

            @Override
            public Connector connector() {
                return connectorOf(MemoryNetwork.this);
            }

            @Override
            public void setListed(boolean wanted) {
                failIfAskedTo();
                listed = wanted;
            }

            @Override
            public void close() {
                hostedGames--;
                stopServer();
            }
        };
    }

    @Override
    public List<NearbyGame> findNearby() {
        failIfAskedTo();
        searches++;
        return nearby;
    }

    private Connector connectorOf(Object owner) {
        ticker.start(nanos -> {
            carryOut(room.tick(now()));
            List.copyOf(clients).forEach(client -> client.accept(nanos));
        });
        return listener -> {
            long id = ++connections;
            if (!cutOff.contains(owner)) {
                open.put(id, listener);
                owners.put(id, owner);
            }
            return new Link() {
                @Override
                public void send(ClientMessage message) {
                    if (open.containsKey(id)) {
                        carryOut(room.receive(id, message, now()));
                    } else {
                        listener.closed(Disconnection.LOST);
                    }
                }

                @Override
                public void close() {
                    drop(id);
                }
            };
        };
    }

    private void setCut(Object owner, boolean cut) {
        if (cut) {
            cutOff.add(owner);
            List.copyOf(open.keySet()).stream()
                    .filter(id -> owner.equals(owners.get(id)))
                    .forEach(this::drop);
        } else {
            cutOff.remove(owner);
        }
    }

    private void drop(long id) {
        Connector.Listener listener = open.remove(id);
        if (listener != null) {
            listener.closed(Disconnection.LOST);
            carryOut(room.dropped(id, now()));
        }
    }

    private void carryOut(List<Output> outputs) {
        for (Output output : outputs) {
            if (output instanceof Output.Send send) {
                send.connections().stream()
                        .filter(open::containsKey)
                        .forEach(id -> open.get(id).received(send.message()));
            } else if (output instanceof Output.Close close) {
                close(close.connection(), close.reason());
            } else if (output instanceof Output.StartBot seat) {
                clients.add(RoomBot.inSeat(connectorOf(seat), seat, Runnable::run)::pulse);
            }
        }
    }

    private void close(long id, CloseReason reason) {
        Optional.ofNullable(open.remove(id)).ifPresent(listener -> listener.closed(Disconnection.of(reason)));
    }

    private void failIfAskedTo() {
        failure.ifPresent(reason -> {
            throw new BadInputException(reason);
        });
    }

    private long now() {
        return TimeUnit.NANOSECONDS.toMicros(ticker.now());
    }
}
