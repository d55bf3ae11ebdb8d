package org.fangkuai.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.DatagramPacket;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.rules.Time;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every packet here goes to one port on loopback. Broadcasts are tried by {@code .ci/nearby}. */
@Timeout(30)
class NearbyTest {
    private static final InetAddress LOOPBACK = InetAddress.getLoopbackAddress();
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(LOOPBACK, 0);
    private static final String NONCE = "a".repeat(32);
    private static final String LAST_NONCE = "b".repeat(32);
    private static final RoomId ROOM = new RoomId("c".repeat(32));
    private static final RoomSummary SUMMARY = new RoomSummary("小明", RoomMode.GAMES.get(1), 3, 8);

    @Test
    void aGameIsListedOnceAtTheAddressThatAnswered() throws IOException {
        try (NearbyResponder responder = new NearbyResponder(ANY_PORT, NearbyTest::answer, any -> true, () -> 0)) {
            List<InetSocketAddress> target = List.of(new InetSocketAddress(LOOPBACK, responder.port()));
            List<NearbyGame> found = List.of();
            while (found.isEmpty()) {
                found = Nearby.find(target, List.of(), Duration.ofMillis(90));
            }

            assertThat(found)
                    .containsExactly(new NearbyGame(new Invitation(ServerAddress.parse("127.0.0.1:9"), ROOM), SUMMARY));
        }
    }

    @Test
    void noAnswerIsLargerThanAQuery() {
        var longest = new RoomSummary("😀".repeat(Limits.MAX_NAME_LENGTH), RoomMode.GAMES.get(3), 8, 8);

        assertThat(NearbyPackets.answer(NONCE, 65_535, ROOM, longest))
                .hasSizeLessThan(NearbyPackets.query(NONCE).length);
        assertThat(NearbyPackets.readQuery(Arrays.copyOf(NearbyPackets.query(NONCE), 200)))
                .isEmpty();
    }

    @Test
    void aSenderWhoIsNotLocalGetsNoAnswer() throws IOException {
        AtomicInteger asked = new AtomicInteger();
        try (var responder =
                        new NearbyResponder(ANY_PORT, NearbyTest::answer, any -> asked.getAndIncrement() > 0, () -> 0);
                DatagramSocket socket = new DatagramSocket(ANY_PORT)) {
            ask(socket, responder, NONCE);
            ask(socket, responder, LAST_NONCE);

            assertThat(receive(socket)).contains(LAST_NONCE);
        }
    }

    @Test
    void queriesBeyondTheRateGetNoAnswer() throws IOException {
        int burst = NearbyResponder.ANSWERS.burst();
        AtomicLong readings = new AtomicLong();
        // The clock is read once at the start, and once for each query.
        try (var responder = new NearbyResponder(
                        ANY_PORT,
                        NearbyTest::answer,
                        any -> true,
                        () -> readings.getAndIncrement() > burst + 5 ? Time.SECOND : 0);
                DatagramSocket socket = new DatagramSocket(ANY_PORT)) {
            for (int query = 0; query < burst; query++) {
                ask(socket, responder, NONCE);
                assertThat(receive(socket)).contains(NONCE);
            }
            for (int query = 0; query < 5; query++) {
                ask(socket, responder, NONCE);
            }
            ask(socket, responder, LAST_NONCE);

            assertThat(receive(socket)).contains(LAST_NONCE);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "port":9       | "port":0
            "port":9       | "port":"9"
            "version":1    | "version":2
            "nonce":"a     | "nonce":"b
            "room":"cc     | "room":"/.
            "players":3    | "players":9
            "game":"sprint | "game":"zen
            "name":"小明"  | "name":["小明"]
            小明           | 0123456789012345678901234567890123456789012345678901234567890123456789
            }              | }}
            """)
    void aWrongAnswerIsIgnored(String right, String wrong) {
        assertThat(read(right, right)).isPresent();
        assertThat(read(right, wrong)).isEmpty();
    }

    @Test
    void anAnswerCanNeitherNameAHostNorControlATerminal() {
        NearbyGame game = read("小明\"", "小\\u001b明\",\"host\":\"192.0.2.1\"").orElseThrow();

        assertThat(game.invitation().server().host()).isEqualTo("127.0.0.1");
        assertThat(game.room().host()).isEqualTo("小明");
    }

    private static Optional<NearbyGame> read(String part, String replacement) {
        String text = new String(answer(NONCE).orElseThrow(), StandardCharsets.UTF_8).replace(part, replacement);
        return NearbyPackets.readAnswer(text.getBytes(StandardCharsets.UTF_8), NONCE, LOOPBACK);
    }

    private static Optional<byte[]> answer(String nonce) {
        return Optional.of(NearbyPackets.answer(nonce, 9, ROOM, SUMMARY));
    }

    private static void ask(DatagramSocket socket, NearbyResponder responder, String nonce) throws IOException {
        socket.send(new DatagramPacket(NearbyPackets.query(nonce), NearbyPackets.SIZE, LOOPBACK, responder.port()));
    }

    private static String receive(DatagramSocket socket) throws IOException {
        DatagramPacket packet = Nearby.emptyPacket();
        socket.setSoTimeout(20_000);
        socket.receive(packet);
        return new String(Nearby.content(packet), StandardCharsets.UTF_8);
    }
}
