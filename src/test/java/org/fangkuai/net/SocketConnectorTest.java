package org.fangkuai.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.fangkuai.testing.RawSocket.BINARY;
import static org.fangkuai.testing.RawSocket.CLOSE;
import static org.fangkuai.testing.RawSocket.CONTINUATION;
import static org.fangkuai.testing.RawSocket.LAST;
import static org.fangkuai.testing.RawSocket.TEXT;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Base64;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.testing.RawSocket;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The client against a mock server on loopback, which is often hostile. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SocketConnectorTest {
    private static final ServerMessage WELCOME = new ServerMessage.Welcome(1, "0".repeat(32), 0);
    private static final int TLS_HANDSHAKE = 22;
    private static final String HANDSHAKE_SALT = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";

    private final Inbox inbox = new Inbox();
    private ServerSocket listener;
    private RawSocket server;
    private Link link;

    @BeforeEach
    void listen() throws IOException {
        listener = new ServerSocket(0, 0, InetAddress.getLoopbackAddress());
    }

    @AfterEach
    void stop() throws IOException {
        link.close();
        listener.close();
        if (server != null) {
            server.close();
        }
    }

    @Test
    void whatIsSentBeforeTheHandshakeArrivesInOrderAndBeforeTheClose() throws Exception {
        connect("ws", Duration.ofMinutes(1));
        for (int number = 0; number < 100; number++) {
            link.send(new ClientMessage.Ping(number, 0));
        }
        shakeHands();
        assertThat(ClientJson.read(server.readFrame().text())).isEqualTo(new ClientMessage.Ping(0, 0));
        link.close();

        for (int number = 1; number < 100; number++) {
            assertThat(ClientJson.read(server.readFrame().text())).isEqualTo(new ClientMessage.Ping(number, 0));
        }
        assertThat(server.readFrame().closeCode()).isEqualTo(1000);
    }

    @Test
    void whatWaitsToBeSentIsLimited() {
        connect("ws", Duration.ofMinutes(1));
        for (int number = 0; number <= SocketLink.MAX_UNSENT; number++) {
            link.send(new ClientMessage.Ping(number, 0));
        }

        assertThat(inbox.end.join()).isEqualTo(Disconnection.LOST);
    }

    @ParameterizedTest
    @CsvSource({
        "HTTP/1.1 200 OK, connect.notFangkuai, false",
        "HTTP/1.1 404 Not Found, connect.notFangkuai, false",
        "HTTP/1.1 101 Switching Protocols, connect.notFangkuai, false",
        "SSH-2.0-OpenSSH, connect.notFangkuai, false",
        "HTTP/1.1 307 Temporary Redirect, connect.redirect, false",
        "HTTP/1.1 429 Too Many Requests, connect.tooMany, true",
        "HTTP/1.1 502 Bad Gateway, connect.down, true",
        "HTTP/1.1 503 Service Unavailable, connect.busy, true"
    })
    void anAnswerThatIsNoHandshakeIsExplained(String status, String key, boolean temporary) throws IOException {
        connect("ws", Duration.ofMinutes(1));
        server = RawSocket.server(listener.accept());
        server.readHead();
        server.write(status + "\r\nLocation: /elsewhere\r\nContent-Length: 0\r\n\r\n");

        assertEnds(key, temporary);
    }

    @Test
    void aPortWhereNothingListensIsUnreachable() throws IOException {
        // A socket that is bound but does not listen keeps the port from everyone else.
        try (Socket bound = new Socket()) {
            bound.bind(ServerTestBase.LOOPBACK);
            link = new SocketConnector(Invitation.random(ServerAddress.parse("127.0.0.1:" + bound.getLocalPort())))
                    .connect(inbox);

            assertThat(inbox.end.join().why().key()).isIn("connect.unreachable", "connect.noAnswer");
        }
    }

    @Test
    void aServerThatSaysNothingIsGivenUp() {
        connect("ws", Duration.ofMillis(100));

        assertEnds("connect.noAnswer", true);
    }

    @Test
    void aServerWithoutTlsIsToldApart() throws IOException {
        connect("wss", Duration.ofMinutes(1));
        server = RawSocket.server(listener.accept());
        assertThat(server.readByte()).isEqualTo(TLS_HANDSHAKE);
        server.write("HTTP/1.1 400 Bad Request\r\n\r\n");

        assertEnds("connect.tls", true);
    }

    @Test
    void anotherKindOfWebSocketServerIsToldApart() throws Exception {
        connect("ws", Duration.ofMinutes(1));
        shakeHands();
        server.sendText("{\"type\":\"run\",\"program\":\"sh\"}");

        assertEnds("connect.notFangkuai", false);
    }

    @ParameterizedTest
    @CsvSource({"4008, closed.removed, false", "4103, closed.slowReader, true", "1001, connect.lost, true"})
    void theServersCodeIsExplainedAndItsOwnWordsAreNotShown(int code, String key, boolean temporary) throws Exception {
        enter();
        server.sendFrame(
                LAST | CLOSE,
                ByteBuffer.allocate(3).putShort((short) code).put((byte) '!').array());

        assertEnds(key, temporary);
        assertThat(inbox.end.join().why().arguments()).isEmpty();
    }

    @Test
    void aConnectionThatDropsIsWorthAnotherTry() throws Exception {
        enter();
        server.close();
        // The JDK misses a stream's end that comes while its listener is busy. The game then finds out by its pings.
        while (!inbox.end.isDone()) {
            link.send(new ClientMessage.Ping(0, 0));
            Thread.sleep(20);
        }

        assertEnds("connect.lost", true);
    }

    @Test
    void aMessageThatNeverEndsIsRefusedOnceItIsTooLarge() throws Exception {
        enter();
        server.sendFrame(TEXT, " ".repeat(Limits.MAX_MESSAGE_BYTES).getBytes(StandardCharsets.UTF_8));
        server.sendFrame(CONTINUATION, new byte[] {' '});

        assertRefused(CloseReason.TOO_LARGE);
    }

    @Test
    void theSizeOfAMessageIsCountedInBytes() throws Exception {
        enter();
        server.sendText("方".repeat(Limits.MAX_MESSAGE_BYTES / 2));

        assertRefused(CloseReason.TOO_LARGE);
    }

    @Test
    void aBinaryFrameIsRefused() throws Exception {
        enter();
        server.sendFrame(LAST | BINARY, new byte[1]);

        assertRefused(CloseReason.BAD_MESSAGE);
    }

    @Test
    void aFloodIsRefused() throws Exception {
        enter();
        String padded = ServerJson.write(WELCOME) + " ".repeat(16_000);
        try {
            while (!inbox.end.isDone()) {
                server.sendText(padded);
            }
        } catch (IOException dropped) {
            // The client has let go of the socket.
        }

        assertEnds("connect.badServer", false);
    }

    private void assertRefused(CloseReason reason) throws IOException {
        assertThat(server.await(CLOSE).closeCode()).isEqualTo(reason.code());
        assertEnds("connect.badServer", false);
        assertThat(inbox.messages).isEmpty();
    }

    private void assertEnds(String key, boolean temporary) {
        Disconnection end = inbox.end.join();
        assertThat(end.why().key()).isEqualTo(key);
        assertThat(end.temporary()).isEqualTo(temporary);
        assertThat(Language.ZH.say(end.why())).doesNotContain("{");
    }

    private void connect(String scheme, Duration time) {
        ServerAddress address = ServerAddress.parse(scheme + "://127.0.0.1:" + listener.getLocalPort());
        link = new SocketConnector(Invitation.random(address), time).connect(inbox);
    }

    private void enter() throws Exception {
        connect("ws", Duration.ofMinutes(1));
        shakeHands();
        server.sendText(ServerJson.write(WELCOME));
        assertThat(inbox.messages.take()).isEqualTo(WELCOME);
    }

    private void shakeHands() throws Exception {
        server = RawSocket.server(listener.accept());
        String request = server.readHead();
        assertThat(request).doesNotContainIgnoringCase("origin");
        String key = request.replaceFirst("(?is).*Sec-WebSocket-Key: (\\S+).*", "$1");
        byte[] digest =
                MessageDigest.getInstance("SHA-1").digest((key + HANDSHAKE_SALT).getBytes(StandardCharsets.UTF_8));
        server.write("HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                + Base64.getEncoder().encodeToString(digest) + "\r\n\r\n");
    }
}
