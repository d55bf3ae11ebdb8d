package org.fangkuai.room;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.ServerMessage.Declined.Cause;
import org.fangkuai.rules.Time;

/**
 * A room on a server, as a state machine. It is told what happens and when, and returns what the server is to do. A
 * connection is any number that the server never uses twice, and {@code now} is any steady clock in microseconds.
 */
public final class Room {
    /** How often the server should call {@link #tick}. */
    public static final long TICK = Time.millis(50);

    private final LongSupplier random;
    private final long openedAt;
    private final Outbox outbox = new Outbox();
    private final Lobby lobby;
    private final ChatLog chat = new ChatLog();
    private final Map<Long, Membership> connected = new HashMap<>();

    /** The running round, or the last one, which is kept for a player who comes back after its end. */
    private Optional<ServerRound> round = Optional.empty();

    private boolean playing;
    private Optional<ServerMessage.State> announced = Optional.empty();

    /** The time since the room was opened. */
    private long clock;

    private long activeAt;

    /** Secrets, seeds and holes come from {@code random}, so on a real server it must be unpredictable. */
    public Room(LongSupplier random, long now) {
        this.random = random;
        openedAt = now;
        lobby = new Lobby(random);
    }

    /** Whether no person is left, not even one who may come back. The server then drops the room. */
    public boolean isEmpty() {
        return lobby.find(Membership::isPerson).isEmpty();
    }

    public ServerMessage.State state() {
        return lobby.state(playing);
    }

    /** The boards of the running or the last round. */
    public List<Snapshot> boards() {
        return round.map(ServerRound::snapshots).orElse(List.of());
    }

    public List<Output> receive(long connection, ClientMessage message, long now) {
        return at(now, () -> {
            try {
                Membership member = connected.get(connection);
                if (member != null) {
                    handle(member, connection, message);
                } else if (message instanceof ClientMessage.Hello hello) {
                    admit(connection, hello);
                } else {
                    throw ProtocolException.badMessage("no hello");
                }
            } catch (ProtocolException violation) {
                close(connection, violation.reason());
            }
        });
    }

    /** Closes a connection for a reason that the server has found, such as a flood. */
    public List<Output> refuse(long connection, CloseReason reason, long now) {
        return at(now, () -> close(connection, reason));
    }

    /** A connection has ended without a word. Its seat is held. */
    public List<Output> dropped(long connection, long now) {
        return at(now, () -> disconnect(connection));
    }

    /** Takes back a {@link Output.StartBot} that the server cannot carry out, and tells the host. */
    public List<Output> declineBot(String secret, long now) {
        return at(now, () -> {
            lobby.find(member -> member.hasSecret(secret)).ifPresent(bot -> remove(bot, CloseReason.REMOVED));
            lobby.find(lobby::isHost).ifPresent(host -> decline(host, Cause.NO_BOT));
        });
    }

    /** Lets time pass. Changes to the room are announced here, so that no member can flood the others with them. */
    public List<Output> tick(long now) {
        return at(now, () -> {
            for (Membership member : lobby.members()) {
                if (member.awayFor(clock) > Limits.SEAT_HELD) {
                    remove(member, CloseReason.SEAT_GONE);
                } else {
                    reasonToClose(member)
                            .ifPresent(
                                    reason -> member.connection().ifPresent(connection -> close(connection, reason)));
                }
            }
            round.ifPresent(current -> current.tick(clock));
            announceState();
        });
    }

    private List<Output> at(long now, Runnable change) {
        clock = Math.max(clock, now - openedAt);
        change.run();
        if (playing) {
            round.ifPresent(this::countIfOver);
        } else if (lobby.canStart()) {
            startRound();
        }
        return outbox.take();
    }

    private void admit(long connection, ClientMessage.Hello hello) {
        Membership member = hello.resume().map(this::returning).orElseGet(() -> newcomer(hello));
        member.connect(connection, clock);
        outbox.send(connection, new ServerMessage.Welcome(member.id(), member.secret(), clock));
        outbox.send(connection, state());
        connected.put(connection, member);
        chat.lines().forEach(line -> outbox.send(connection, line));
        round.ifPresent(current -> {
            Optional<ClientMessage.Resume> known = hello.resume()
                    .filter(resume -> resume.round() == current.start().id());
            if (playing
                    || known.isPresent()
                    || current.start().seatOf(member.id()).isPresent()) {
                current.show(
                        connection,
                        member.id(),
                        known.map(ClientMessage.Resume::received).orElse(List.of()));
            }
        });
        // The newcomer has seen a state that the others have not, so the next one goes to all even if it is the old
        // one.
        announced = Optional.empty();
    }

    private Membership newcomer(ClientMessage.Hello hello) {
        if (lobby.isFull()) {
            throw new ProtocolException(CloseReason.ROOM_FULL, "no room for another member");
        }
        activeAt = clock;
        return lobby.add(hello.name(), Optional.empty(), !hello.watches(), clock);
    }

    /** The old connection may still seem open, because a cut link tells nobody. */
    private Membership returning(ClientMessage.Resume resume) {
        Membership member = lobby.find(each -> each.hasSecret(resume.secret()))
                .orElseThrow(() -> new ProtocolException(CloseReason.SEAT_GONE, "unknown secret"));
        hangUp(member, CloseReason.REPLACED);
        return member;
    }

    private void handle(Membership member, long connection, ClientMessage message) {
        member.heard(clock);
        if (message instanceof ClientMessage.Ping ping) {
            member.setPing(ping.millis());
            outbox.send(connection, new ServerMessage.Pong(ping.sent(), clock, lobby.pings()));
            return;
        }
        activeAt = clock;
        if (message instanceof ClientMessage.Inputs inputs) {
            roundWithId(inputs.round()).ifPresent(current -> current.play(member.id(), inputs.batch(), clock));
        } else if (message instanceof ClientMessage.Target target) {
            roundWithId(target.round()).ifPresent(current -> current.chooseTarget(member.id(), target.seat()));
        } else if (message instanceof ClientMessage.Chat line) {
            say(member, line.text());
        } else if (message instanceof ClientMessage.Ready ready) {
            setReady(member, ready);
        } else if (message instanceof ClientMessage.Sit sit) {
            sit(member, sit.seated());
        } else if (message instanceof ClientMessage.Leave) {
            remove(member, CloseReason.LEFT);
        } else if (message instanceof ClientMessage.Hello) {
            throw ProtocolException.badMessage("a second hello");
        } else if (lobby.isHost(member)) {
            obey(member, message);
        } else {
            decline(member, Cause.NOT_HOST);
        }
    }

    private void obey(Membership host, ClientMessage message) {
        if (message instanceof ClientMessage.Remove remove) {
            lobby.find(member -> member.id() == remove.member())
                    .ifPresent(member -> remove(member, CloseReason.REMOVED));
        } else if (playing) {
            decline(host, Cause.ROUND_RUNNING);
        } else if (message instanceof ClientMessage.AddBot bot && lobby.hasFreeSeat() && !lobby.isFull()) {
            Membership member = lobby.add("", Optional.of(bot.level()), /* wantsSeat= */ true, clock);
            outbox.add(new Output.StartBot(bot.level(), member.secret()));
        } else if (!(message instanceof ClientMessage.Configure configure && lobby.configure(configure.settings()))) {
            decline(host, Cause.NO_SEAT);
        }
    }

    private void say(Membership member, String text) {
        if (!text.isEmpty()) {
            chat.add(member, text, clock)
                    .ifPresentOrElse(
                            line -> outbox.send(lobby.connections(), line), () -> decline(member, Cause.CHAT_TOO_FAST));
        }
    }

    private void setReady(Membership member, ClientMessage.Ready ready) {
        if (ready.ready() && !playing) {
            member.ready(ready.handling());
        } else {
            member.unready();
        }
    }

    private void sit(Membership member, boolean seated) {
        if (playing && round.orElseThrow().start().seatOf(member.id()).isPresent()) {
            decline(member, Cause.ROUND_RUNNING);
        } else if (seated && !member.isSeated() && !lobby.hasFreeSeat()) {
            decline(member, Cause.NO_SEAT);
        } else {
            member.setSeated(seated);
        }
    }

    private void startRound() {
        ServerRound next = new ServerRound(lobby.startRound(clock), outbox, random);
        round = Optional.of(next);
        playing = true;
        announceState();
        for (Membership member : lobby.members()) {
            member.connection().ifPresent(connection -> next.show(connection, member.id(), List.of()));
        }
    }

    private void countIfOver(ServerRound current) {
        current.result().ifPresent(result -> {
            playing = false;
            result.winner()
                    .ifPresent(seat ->
                            lobby.countWin(current.start().seats().get(seat).member()));
            announceState();
        });
    }

    private void announceState() {
        Optional<ServerMessage.State> state = Optional.of(state());
        if (!state.equals(announced)) {
            announced = state;
            outbox.send(lobby.connections(), state.get());
        }
    }

    private Optional<ServerRound> roundWithId(int id) {
        return round.filter(current -> current.start().id() == id);
    }

    /** A member who has just come back gets a moment to catch up. */
    private Optional<CloseReason> reasonToClose(Membership member) {
        if (clock - activeAt > Limits.MAX_IDLE) {
            return Optional.of(CloseReason.IDLE);
        }
        if (member.silentFor(clock) > Limits.MAX_SILENCE) {
            return Optional.of(CloseReason.SILENT);
        }
        return round.filter(any -> member.connectedFor(clock) > Limits.MAX_LAG)
                .flatMap(current -> current.lateness(member.id(), clock));
    }

    private void decline(Membership member, Cause cause) {
        member.connection().ifPresent(connection -> outbox.send(connection, new ServerMessage.Declined(cause)));
    }

    private void close(long connection, CloseReason reason) {
        Membership member = connected.get(connection);
        if (member == null) {
            outbox.add(new Output.Close(connection, reason));
        } else if (reason.isTemporary()) {
            hangUp(member, reason);
        } else {
            remove(member, reason);
        }
    }

    /** The bots go with the last person. */
    private void remove(Membership member, CloseReason reason) {
        hangUp(member, reason);
        lobby.remove(member);
        round.ifPresent(current -> current.forfeit(member.id(), clock));
        if (isEmpty()) {
            lobby.find(any -> true).ifPresent(bot -> remove(bot, CloseReason.REMOVED));
        }
    }

    private void hangUp(Membership member, CloseReason reason) {
        member.connection().ifPresent(connection -> {
            disconnect(connection);
            outbox.add(new Output.Close(connection, reason));
        });
    }

    private void disconnect(long connection) {
        Membership member = connected.remove(connection);
        if (member != null) {
            member.disconnect(clock);
            round.ifPresent(current -> current.stopShowing(connection));
        }
    }
}
