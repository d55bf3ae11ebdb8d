package org.fangkuai.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Handling;
import org.fangkuai.session.online.RoomBots;
import org.fangkuai.testing.RawSocket;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;

/** A real server on loopback, whose clock moves only when the test moves it, and clients that the test scripts. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
abstract class ServerTestBase {
    static final InetSocketAddress LOOPBACK = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    static final Duration LONG = Duration.ofMinutes(1);
    static final Duration SHORT = Duration.ofMillis(50);
    static final Rate UNLIMITED = new Rate(1, Integer.MAX_VALUE);
    static final ServerLimits USUAL = limits(ServerLimits.DEFAULT.frames(), ServerLimits.DEFAULT.bytes(), LONG, LONG);
    static final ClientMessage.Hello OPEN = new ClientMessage.Hello("Ann", true, false);
    static final ClientMessage.Hello JOIN = new ClientMessage.Hello("Bob", false, false);
    static final ClientMessage.Hello WATCH = new ClientMessage.Hello("Cai", false, true);

    final AtomicLong clock = new AtomicLong();
    final BlockingQueue<String> log = new LinkedBlockingQueue<>();
    final RoomId room = RoomId.random();
    RoomServer server;
    int port;

    private final List<RawSocket> sockets = new ArrayList<>();

    /** A client in a room. */
    record Client(RawSocket socket) {
        void send(ClientMessage message) throws IOException {
            socket.sendText(ClientJson.write(message));
        }

        <T extends ServerMessage> T await(Class<T> type) throws IOException {
            return await(type, any -> true);
        }

        <T extends ServerMessage> T await(Class<T> type, Predicate<T> wanted) throws IOException {
            while (true) {
                RawSocket.Frame frame = socket.readFrame();
                assertThat(frame.opcode()).as(frame.text()).isEqualTo(RawSocket.TEXT);
                ServerMessage message = ServerJson.read(frame.text());
                if (type.isInstance(message) && wanted.test(type.cast(message))) {
                    return type.cast(message);
                }
            }
        }

        CloseReason closeReason() throws IOException {
            return CloseReason.withCode(socket.await(RawSocket.CLOSE).closeCode())
                    .orElseThrow();
        }

        void assertServed() throws IOException {
            send(new ClientMessage.Ping(7, 0));
            assertThat(await(ServerMessage.Pong.class).sent()).isEqualTo(7);
        }
    }

    static ServerLimits limits(Rate frames, Rate bytes, Duration helloTime, Duration closeTime) {
        return new ServerLimits(
                10, 50, 50, 1, frames, bytes, ServerLimits.DEFAULT.waitingBytes(), helloTime, closeTime);
    }

    @AfterEach
    void stop() throws IOException {
        for (RawSocket socket : sockets) {
            socket.close();
        }
        if (server != null) {
            server.close();
        }
    }

    void start(ServerLimits limits) throws IOException {
        start(limits, new RoomBots());
    }

    void start(ServerLimits limits, Bots bots) throws IOException {
        server = RoomServer.start(LOOPBACK, limits, bots, line -> log.add(Language.EN.say(line)), this::now);
        port = server.port();
    }

    long now() {
        return clock.get();
    }

    RawSocket socket() throws IOException {
        RawSocket socket = RawSocket.client(port);
        sockets.add(socket);
        return socket;
    }

    RawSocket request(String methodAndPath, String headers) throws IOException {
        RawSocket socket = socket();
        socket.write(methodAndPath + " HTTP/1.1\r\nHost: test\r\n" + headers + "\r\n");
        return socket;
    }

    Client connect(RoomId id) throws IOException {
        RawSocket socket = request("GET /room/" + id.digits(), RawSocket.UPGRADE);
        assertThat(socket.readHead()).startsWith("HTTP/1.1 101");
        return new Client(socket);
    }

    Client greet(RoomId id, ClientMessage.Hello hello) throws IOException {
        Client client = connect(id);
        client.send(hello);
        return client;
    }

    Client enter(RoomId id, ClientMessage.Hello hello) throws IOException {
        Client client = greet(id, hello);
        client.await(ServerMessage.Welcome.class);
        return client;
    }

    /** Opens the room, and returns its two players at the start of their first round. */
    List<Client> startRound() throws IOException {
        List<Client> players = List.of(enter(room, OPEN), enter(room, JOIN));
        for (Client player : players) {
            player.send(new ClientMessage.Ready(true, Handling.DEFAULT));
        }
        for (Client player : players) {
            player.await(ServerMessage.Round.class);
        }
        return players;
    }
}
