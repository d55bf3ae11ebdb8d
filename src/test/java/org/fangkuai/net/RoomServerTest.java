package org.fangkuai.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.mode.Opponent;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.ClientJson;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.fangkuai.session.online.RoomBots;
import org.fangkuai.testing.RawSocket;
import org.fangkuai.text.Language;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Rooms as clients meet them over a socket. {@link ServerLimitsTest} has the clients that ask for too much. */
class RoomServerTest extends ServerTestBase {
    private final AtomicBoolean failsNextMessage = new AtomicBoolean();

    /** The clock is the one part of a room that a test can break. */
    @Override
    long now() {
        if (failsNextMessage.get() && isCalledFor("receive")) {
            failsNextMessage.set(false);
            throw new IllegalStateException(room.digits());
        }
        return super.now();
    }

    @Test
    void healthCountsRoomsAndPeopleUntilTheyAreGone() throws IOException {
        start(USUAL);
        List<Client> people = List.of(enter(room, OPEN), enter(room, WATCH), enter(RoomId.random(), OPEN));
        assertThat(request("GET /health?x", "").readToEnd())
                .startsWith("HTTP/1.1 200")
                .contains("application/json")
                .endsWith("{\"rooms\":2,\"players\":3}\n");

        for (Client person : people) {
            person.send(new ClientMessage.Leave());
            assertThat(person.closeReason()).isEqualTo(CloseReason.LEFT);
        }
        assertThat(greet(room, JOIN).closeReason()).isEqualTo(CloseReason.NO_ROOM);
        while (server.census().rooms() > 0) {
            Thread.onSpinWait();
        }
        assertThat(server.census().players()).isZero();
    }

    @ParameterizedTest
    @CsvSource({
        "GET /health, Origin: https://example.org, 403",
        "GET /room/ID, UPGRADEorigin: null, 403",
        "GET /room/ID, UPGRADEOrigin:, 403",
        "GET /room/ID, Accept: text/html, 426",
        "GET /games/room/ID, UPGRADEAccept: */*, 101",
        "GET /room/ID0, UPGRADEAccept: */*, 404",
        "GET /, Accept: */*, 404",
        "POST /health, Content-Length: 1000000, 405",
        "GET /health, Cookie: LONG, 400",
        "nonsense, Accept: */*, 400"
    })
    void aRequestGetsItsStatus(String line, String header, int status) throws IOException {
        start(USUAL);
        String headers = header.replace("UPGRADE", RawSocket.UPGRADE).replace("LONG", "x".repeat(10_000));

        assertThat(request(line.replace("ID", room.digits()), headers + "\r\n").readHead())
                .startsWith("HTTP/1.1 " + status);
    }

    @ParameterizedTest
    @CsvSource({
        "protocol, 0, UPDATE_CLIENT, Update your game",
        "protocol, 99, UPDATE_SERVER, Its host must update",
        "rules, 0, UPDATE_CLIENT, Update your game",
        "rules, 99, UPDATE_SERVER, Its host must update"
    })
    void anotherVersionIsToldWhoMustUpdate(String field, int version, CloseReason reason, String advice)
            throws IOException {
        start(USUAL);
        Client client = connect(room);
        client.socket().sendText(ClientJson.write(OPEN).replaceFirst(field + "\":\\d+", field + "\":" + version));

        assertThat(client.closeReason()).isEqualTo(reason);
        assertThat(Language.EN.say(reason.message())).contains(advice);
        assertThat(server.census().rooms()).isZero();
    }

    @Test
    void everyReasonHasATextInBothLanguages() {
        assertThat(Stream.of(CloseReason.values())
                        .map(reason -> reason.message().key()))
                .allMatch(Language.EN.bundle()::containsKey)
                .allMatch(Language.ZH.bundle()::containsKey);
    }

    @Test
    void aSeatIsTakenOverOnlyWithItsOwnSecret() throws IOException, InterruptedException {
        start(USUAL);
        Client owner = greet(room, OPEN);
        ServerMessage.Welcome welcome = owner.await(ServerMessage.Welcome.class);
        String otherRoomsSecret =
                greet(RoomId.random(), OPEN).await(ServerMessage.Welcome.class).secret();

        assertThat(greet(room, resuming(otherRoomsSecret)).closeReason()).isEqualTo(CloseReason.SEAT_GONE);
        assertThat(log.take()).isEqualTo("127.0.0.1 was disconnected: seatGone");
        owner.assertServed();

        Client back = greet(room, resuming(welcome.secret()));
        assertThat(back.await(ServerMessage.Welcome.class).member()).isEqualTo(welcome.member());
        assertThat(owner.closeReason()).isEqualTo(CloseReason.REPLACED);
    }

    @Test
    void aForgedAttackCostsTheRound() throws IOException {
        start(USUAL);
        List<Client> players = startRound();
        players.get(1).send(inputs(List.of(new TimedInput(0, new RefereeInput.Garbage(4, 0))), 0));

        assertThat(players.get(1).closeReason()).isEqualTo(CloseReason.FORGED);
        players.get(0).send(inputs(List.of(), Time.SECOND));
        assertThat(players.get(0).await(ServerMessage.Result.class).winner()).hasValue(0);
    }

    @Test
    void aStalledClockIsCutOffAndThenForfeits() throws IOException {
        start(USUAL);
        List<Client> players = startRound();
        Client honest = players.get(0);

        advanceWith(honest, Limits.MAX_LAG + Time.SECOND);
        assertThat(players.get(1).closeReason()).isEqualTo(CloseReason.BEHIND);

        advanceWith(honest, Limits.SEAT_HELD);
        clock.addAndGet(Time.SECOND);
        assertThat(honest.await(ServerMessage.Result.class).winner()).hasValue(0);
    }

    @Test
    void aRoomThatFailsTakesNoOtherWithIt() throws IOException, InterruptedException {
        start(USUAL);
        List<Client> others = List.of(enter(RoomId.random(), OPEN), enter(RoomId.random(), OPEN));
        List<Client> players = startRound();
        failsNextMessage.set(true);
        players.get(0).send(inputs(List.of(new TimedInput(0, new PlayerInput.Press(Button.LEFT))), 0));

        assertThat(players.get(0).closeReason()).isEqualTo(CloseReason.SERVER_CLOSED);
        assertThat(players.get(1).closeReason()).isEqualTo(CloseReason.SERVER_CLOSED);
        assertThat(log.take()).contains("IllegalStateException").doesNotContain(room.digits());
        for (Client other : others) {
            other.assertServed();
        }
        enter(room, OPEN).assertServed();
    }

    @Test
    void aBotTakesASeatAndIsFreeAgainOnceItIsRemoved() throws IOException, InterruptedException {
        start(USUAL);
        Client host = enter(room, OPEN);
        host.send(new ClientMessage.AddBot(Opponent.NOVICE));
        Member bot = awaitReadyBot(host);
        assertThat(server.census()).isEqualTo(new Census(1, 1));

        host.send(new ClientMessage.AddBot(Opponent.NOVICE));
        assertThat(host.await(ServerMessage.Declined.class).cause()).isEqualTo(ServerMessage.Declined.Cause.NO_BOT);

        host.send(new ClientMessage.Remove(bot.id()));
        // The bot is free only after its next pulse.
        do {
            Thread.sleep(20);
        } while (isDeclined(host, new ClientMessage.AddBot(Opponent.CASUAL)));
        assertThat(awaitReadyBot(host).bot()).contains(Opponent.CASUAL);
    }

    @Test
    void aServerThatStopsSaysSo() throws IOException {
        start(USUAL);
        Client client = enter(room, OPEN);
        CompletableFuture<Void> stopped = CompletableFuture.runAsync(server::close);

        assertThat(client.closeReason()).isEqualTo(CloseReason.SERVER_CLOSED);
        client.socket().close();
        stopped.join();
    }

    @Test
    void aGameThatIsHostedHasOnlyTheHostsOwnRoom() throws Exception {
        start(USUAL);
        try (LocalGame game = LocalGame.start(new InetSocketAddress(LOOPBACK.getAddress(), port), new RoomBots())) {
            Invitation invitation = game.invitations().get(0);
            assertThat(invitation.server().port()).isNotEqualTo(port);
            port = invitation.server().port();
            assertThat(closeReasonOf(greet(invitation.room(), OPEN))).isEqualTo(CloseReason.NO_ROOM);

            Inbox host = new Inbox();
            game.connector().connect(host).send(OPEN);
            assertThat(host.messages.take()).isInstanceOf(ServerMessage.Welcome.class);
            assertThat(closeReasonOf(greet(room, OPEN))).isEqualTo(CloseReason.NO_ROOM);
            try (RawSocket guest = greet(invitation.room(), JOIN).socket()) {
                assertThat(new Client(guest).await(ServerMessage.State.class).members())
                        .extracting(Member::name)
                        .containsExactly("Ann", "Bob");
            }
            game.close();
            assertThat(host.end.join()).isEqualTo(Disconnection.of(CloseReason.SERVER_CLOSED));
        }
    }

    private static CloseReason closeReasonOf(Client client) throws IOException {
        try (RawSocket socket = client.socket()) {
            return new Client(socket).closeReason();
        }
    }

    private static boolean isDeclined(Client host, ClientMessage request) throws IOException {
        host.send(request);
        host.send(new ClientMessage.Ping(1, 0));
        List<ServerMessage> answers = new ArrayList<>();
        host.await(ServerMessage.class, message -> answers.add(message) && message instanceof ServerMessage.Pong);
        return answers.stream().anyMatch(ServerMessage.Declined.class::isInstance);
    }

    private static Member awaitReadyBot(Client host) throws IOException {
        return host.await(
                        ServerMessage.State.class,
                        state -> state.members().stream().anyMatch(Member::ready))
                .members()
                .get(1);
    }

    /** Moves the clock a second at a time, with one player's board keeping up. */
    private void advanceWith(Client player, long time) throws IOException {
        for (long passed = 0; passed < time; passed += Time.SECOND) {
            player.send(inputs(List.of(), clock.addAndGet(Time.SECOND)));
            player.assertServed();
        }
    }

    private static ClientMessage inputs(List<TimedInput> inputs, long until) {
        return new ClientMessage.Inputs(1, new Batch(0, inputs, until));
    }

    private static ClientMessage.Hello resuming(String secret) {
        return JOIN.resuming(new ClientMessage.Resume(secret, 0, List.of()));
    }

    private static boolean isCalledFor(String method) {
        return StackWalker.getInstance()
                .walk(calls -> calls.anyMatch(call -> call.getMethodName().equals(method)
                        && call.getClassName().equals(HostedRoom.class.getName())));
    }
}
