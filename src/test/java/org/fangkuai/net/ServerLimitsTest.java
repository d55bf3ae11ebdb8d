package org.fangkuai.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.fangkuai.testing.RawSocket.BINARY;
import static org.fangkuai.testing.RawSocket.CONTINUATION;
import static org.fangkuai.testing.RawSocket.LAST;
import static org.fangkuai.testing.RawSocket.PING;
import static org.fangkuai.testing.RawSocket.PONG;
import static org.fangkuai.testing.RawSocket.TEXT;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Time;
import org.fangkuai.testing.RawSocket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServerLimitsTest extends ServerTestBase {
    private static final String A_PING = ClientJson.write(new ClientMessage.Ping(1, 0));

    @Test
    void aMessageMayHaveExactlyTheLargestSizeInOnePieceOrSeveral() throws IOException {
        start(USUAL);
        Client client = enter(room, OPEN);
        String padding = " ".repeat(Limits.MAX_MESSAGE_BYTES - A_PING.length());
        client.socket().sendText(A_PING + padding);
        client.await(ServerMessage.Pong.class);
        client.socket().sendFrame(TEXT, bytes(padding));
        client.socket().sendFrame(LAST | PING, bytes("between"));
        client.socket().sendFrame(LAST | CONTINUATION, bytes(A_PING));

        assertThat(client.socket().await(PONG).text()).isEqualTo("between");
        assertThat(client.await(ServerMessage.Pong.class).sent()).isEqualTo(1);
    }

    @Test
    void oneByteMoreIsRefused() throws IOException {
        start(USUAL);
        Client whole = enter(room, OPEN);
        Client fragmented = enter(room, JOIN);
        whole.socket().sendText(" ".repeat(Limits.MAX_MESSAGE_BYTES + 1));
        fragmented.socket().sendFrame(TEXT, bytes(" ".repeat(Limits.MAX_MESSAGE_BYTES)));
        fragmented.socket().sendFrame(CONTINUATION, bytes(" "));

        assertThat(whole.closeReason()).isEqualTo(CloseReason.TOO_LARGE);
        assertThat(fragmented.closeReason()).isEqualTo(CloseReason.TOO_LARGE);
    }

    @ParameterizedTest
    @ValueSource(ints = {LAST | TEXT, LAST | BINARY, LAST | CONTINUATION, LAST | 3, LAST | 0x40 | TEXT})
    void aFrameThatIsNoMessageIsRefused(int firstByte) throws IOException {
        start(USUAL);
        Client client = enter(room, OPEN);
        client.socket().sendFrame(firstByte, new byte[] {(byte) 0xFF});

        assertThat(client.closeReason()).isEqualTo(CloseReason.BAD_MESSAGE);
    }

    @ParameterizedTest
    @ValueSource(ints = {LAST | TEXT, LAST | PING, LAST | PONG, CONTINUATION})
    void aFloodOfAnyKindOfFrameIsCutOffWhileTheOthersPlayOn(int firstByte) throws IOException {
        start(USUAL);
        List<Client> players = startRound();
        Client flooder = enter(room, WATCH);
        if (firstByte == CONTINUATION) {
            flooder.socket().sendFrame(TEXT, new byte[0]);
        }
        for (int count = 0; count < 2 * USUAL.frames().burst(); count++) {
            flooder.socket().sendFrame(firstByte, bytes(firstByte == (LAST | TEXT) ? A_PING : ""));
        }

        assertThat(flooder.closeReason()).isEqualTo(CloseReason.TOO_FAST);
        assertRelayed(players, new Batch(0, List.of(), 1));
    }

    @Test
    void tooManyBytesAreAFloodToo() throws IOException {
        start(USUAL);
        Client flooder = enter(room, OPEN);
        for (int sent = 0; sent <= USUAL.bytes().burst(); sent += 16_000) {
            flooder.socket().sendText(A_PING + " ".repeat(16_000));
        }

        assertThat(flooder.closeReason()).isEqualTo(CloseReason.TOO_FAST);
    }

    @Test
    void anHonestClientMayBringAllThatAStallHasHeldBack() throws IOException {
        start(USUAL);
        Client client = enter(room, OPEN);
        for (int second = 0; second < 100; second++) {
            clock.addAndGet(Time.SECOND);
            int messages = second % 20 == 0 ? 15 * 25 : 25;
            for (int count = 1; count < messages; count++) {
                client.send(new ClientMessage.Sit(true));
            }
            client.assertServed();
        }
    }

    @Test
    void aReaderThatNeverReadsIsDroppedWhileTheOthersPlayOn() throws IOException, InterruptedException {
        start(limits(UNLIMITED, UNLIMITED, LONG, SHORT));
        List<Client> players = startRound();
        Client stuck = enter(room, WATCH);
        for (int until = 1; server.census().players() == 3; until++) {
            assertRelayed(players, new Batch(0, List.of(), until));
        }

        assertThat(log.take()).endsWith("slowReader");
        assertRelayed(players, new Batch(0, List.of(), Time.SECOND));
        // Writing fails only once the server has let go of the socket.
        assertThatIOException().isThrownBy(() -> {
            while (true) {
                stuck.socket().sendText(A_PING);
                Thread.sleep(5);
            }
        });
    }

    @Test
    void aRequestThatNeverEndsIsTimedOut() throws IOException {
        start(limits(UNLIMITED, UNLIMITED, SHORT, LONG));
        RawSocket socket = socket();
        socket.write("GET /health HTTP/1.1\r\n");

        assertThat(socket.readToEnd()).startsWith("HTTP/1.1 408");
    }

    @Test
    void aClientThatNeverSaysHelloIsTimedOut() throws IOException {
        start(limits(UNLIMITED, UNLIMITED, SHORT.multipliedBy(4), LONG));
        RawSocket socket;
        do {
            // On a busy machine the request itself can be too late.
            socket = request("GET /room/" + room.digits(), RawSocket.UPGRADE);
        } while (socket.readHead().startsWith("HTTP/1.1 408"));

        assertThat(new Client(socket).closeReason()).isEqualTo(CloseReason.SILENT);
    }

    @Test
    void aMemberWhoFallsSilentIsTimedOut() throws IOException {
        start(USUAL);
        Client client = enter(room, OPEN);
        clock.addAndGet(Limits.MAX_SILENCE + 1);

        assertThat(client.closeReason()).isEqualTo(CloseReason.SILENT);
    }

    @Test
    void aServerWithAllItsRoomsStillLetsPeopleJoinThem() throws IOException {
        start(USUAL.withCounts(1, 10, 10, 0));
        enter(room, OPEN);

        assertThat(greet(RoomId.random(), OPEN).closeReason()).isEqualTo(CloseReason.SERVER_FULL);
        enter(room, JOIN).assertServed();
    }

    @Test
    void aConnectionTooManyIsRefusedUntilAnotherCloses() throws IOException {
        start(USUAL.withCounts(1, 1, 1, 0));
        Client first = enter(room, OPEN);
        assertThat(request("GET /health", "").readToEnd()).startsWith("HTTP/1.1 503");

        first.socket().close();
        String answer;
        do {
            answer = request("GET /health", "").readToEnd();
        } while (answer.startsWith("HTTP/1.1 503"));
        assertThat(answer).startsWith("HTTP/1.1 200");
    }

    private static void assertRelayed(List<Client> players, Batch batch) throws IOException {
        players.get(0).send(new ClientMessage.Inputs(1, batch));
        assertThat(players.get(1).await(ServerMessage.Inputs.class).batch()).isEqualTo(batch);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }
}
