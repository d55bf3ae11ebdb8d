package org.fangkuai.room;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Time;

/**
 * A client's side of a room, as a state machine that outlives its connections. It checks the server's messages as
 * strictly as the server checks its own. {@code now} is any steady clock in microseconds that is not negative.
 */
public final class RoomClient {
    private static final long PING_INTERVAL = Time.SECOND;
    private static final int MAX_CHAT_LINES = 100;

    private final RoomClock clock = new RoomClock();
    private final Deque<ServerMessage.Chat> chat = new ArrayDeque<>();
    private final List<ClientMessage> requests = new ArrayList<>();
    private final List<PlayedRound> toSave = new ArrayList<>();
    private final ClientMessage.Hello hello;
    private Optional<ServerMessage.Welcome> welcome = Optional.empty();
    private Optional<ServerMessage.State> state = Optional.empty();
    private Optional<ClientRound> round = Optional.empty();
    private BoardClock boardClock = new BoardClock();

    /** Empty until the server has said, on this connection, how many inputs it has. */
    private Optional<InputSender> sender = Optional.empty();

    private Map<Integer, Integer> pings = Map.of();
    private boolean connected;
    private int roundsAskedFor;
    private long nextPingAt;
    private int ping;

    public RoomClient(ClientMessage.Hello hello) {
        this.hello = hello;
    }

    /** Returns the first message for a new connection. */
    public ClientMessage.Hello hello() {
        return welcome.map(known -> hello.resuming(new ClientMessage.Resume(
                        known.secret(),
                        round.map(current -> current.start().id()).orElse(0),
                        round.map(ClientRound::received).orElse(List.of()))))
                .orElse(hello);
    }

    /** Whether the server has welcomed the current connection. */
    public boolean isConnected() {
        return connected;
    }

    /** This client's id as a member, or 0 before the first welcome. */
    public int member() {
        return welcome.map(ServerMessage.Welcome::member).orElse(0);
    }

    public Optional<ServerMessage.State> state() {
        return state;
    }

    /** The running round, or the last one. */
    public Optional<ClientRound> round() {
        return round;
    }

    public List<ServerMessage.Chat> chat() {
        return List.copyOf(chat);
    }

    /** Each connected person's round trip in milliseconds, this client's too. */
    public Map<Integer, Integer> pings() {
        return pings;
    }

    /** Returns the time in the current round, which is the stamp for an input that happens now. */
    public long roundTime(long now) {
        round.ifPresent(
                current -> boardClock.advanceTo(clock.at(now) - current.start().startsAt()));
        return boardClock.time();
    }

    /** Queues a request for the server. It is dropped if there is no connection. */
    public void request(ClientMessage message) {
        if (connected) {
            roundsAskedFor += message instanceof ClientMessage.Ready ready && ready.ready() ? 1 : 0;
            requests.add(message);
        }
    }

    /**
     * Takes a message from the server.
     *
     * @throws ProtocolException if no honest server would have sent it
     */
    public void receive(ServerMessage message, long now) {
        if (message instanceof ServerMessage.Welcome greeting) {
            greet(greeting, now);
        } else if (!connected) {
            throw ProtocolException.badMessage("no welcome");
        } else if (message instanceof ServerMessage.State room) {
            update(room);
        } else if (message instanceof ServerMessage.Pong pong) {
            measure(pong, now);
        } else if (message instanceof ServerMessage.Chat line) {
            add(line);
        } else if (message instanceof ServerMessage.Round begun) {
            enter(begun);
        } else if (!(message instanceof ServerMessage.Declined)) {
            follow(round.orElseThrow(() -> ProtocolException.badMessage("no round")), message);
        }
    }

    /** The connection has gone. The player's board plays on, and its inputs wait for the next one. */
    public void disconnected() {
        connected = false;
        sender = Optional.empty();
        requests.clear();
    }

    /** The room is lost or left for good. A round that has no result is kept as far as it got. */
    public void close() {
        disconnected();
        round.filter(current -> current.result().isEmpty()).ifPresent(this::keep);
    }

    /** Returns the messages that are due. Any request first flushes the inputs, so that it cannot overtake them. */
    public List<ClientMessage> takeOutgoing(long now) {
        List<ClientMessage> due = new ArrayList<>();
        round.filter(current -> !current.isStopped()).ifPresent(current -> due.addAll(inputsOf(current)));
        due.addAll(requests);
        requests.clear();
        if (connected && now >= nextPingAt) {
            nextPingAt = now + PING_INTERVAL;
            due.add(new ClientMessage.Ping(now, ping));
        }
        return due;
    }

    /** Returns the rounds that this client played and that have ended, each only once. */
    public List<PlayedRound> takeRoundsToSave() {
        List<PlayedRound> taken = List.copyOf(toSave);
        toSave.clear();
        return taken;
    }

    private List<ClientMessage.Inputs> inputsOf(ClientRound current) {
        if (sender.isEmpty() || current.ownSeat().isEmpty()) {
            return List.of();
        }
        int attack = current.statistics(current.ownSeat().getAsInt()).sent();
        return sender.get().due(current.own().orElseThrow(), attack, !requests.isEmpty()).stream()
                .map(batch -> new ClientMessage.Inputs(current.start().id(), batch))
                .toList();
    }

    private void greet(ServerMessage.Welcome greeting, long now) {
        if (connected
                || welcome.filter(known -> known.member() != greeting.member()).isPresent()) {
            throw ProtocolException.badMessage("another welcome");
        }
        welcome = Optional.of(greeting);
        connected = true;
        nextPingAt = now;
        clock.read(greeting.clock(), now);
    }

    private void update(ServerMessage.State room) {
        if (room.member(member()).isEmpty()) {
            throw ProtocolException.badMessage("a room without this member");
        }
        state = Optional.of(room);
    }

    private void measure(ServerMessage.Pong pong, long now) {
        if (pong.sent() > now) {
            throw ProtocolException.badMessage("a pong before its ping");
        }
        clock.read(pong.clock(), now);
        ping = (int) Math.min(Limits.MAX_PING_MILLIS, Time.toMillis(now - pong.sent()));
        Map<Integer, Integer> all = new HashMap<>(pong.pings());
        all.put(member(), ping);
        pings = Map.copyOf(all);
    }

    /** The server repeats the latest lines after a dropped connection. */
    private void add(ServerMessage.Chat line) {
        if (chat.isEmpty() || chat.getLast().number() < line.number()) {
            chat.add(line);
        }
        if (chat.size() > MAX_CHAT_LINES) {
            chat.remove();
        }
    }

    private void enter(ServerMessage.Round begun) {
        ClientRound current =
                round.filter(known -> known.start().equals(begun.start())).orElseGet(() -> begin(begun.start()));
        if (begun.accepted() > current.own().map(BoardStream::size).orElse(0)) {
            throw ProtocolException.badMessage("inputs that were never sent");
        }
        sender = Optional.of(new InputSender(begun.accepted()));
    }

    /** Every round that is played is saved, so a server may not start one that the player has not asked for. */
    private ClientRound begin(RoundStart start) {
        ClientRound next = new ClientRound(start, member());
        if (next.ownSeat().isPresent() && roundsAskedFor-- == 0) {
            throw ProtocolException.badMessage("a round before ready");
        }
        round.filter(current -> current.result().isEmpty()).ifPresent(this::keep);

        boardClock = new BoardClock();
        round = Optional.of(next);
        return next;
    }

    private void follow(ClientRound current, ServerMessage message) {
        boolean wasRunning = current.result().isEmpty();
        current.receive(message);
        if (wasRunning && current.result().isPresent()) {
            keep(current);
        }
    }

    private void keep(ClientRound ended) {
        if (ended.ownSeat().isPresent()) {
            toSave.add(ended.played());
        }
    }
}
