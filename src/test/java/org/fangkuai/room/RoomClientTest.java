package org.fangkuai.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchRound;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.ProtocolException;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.Standing;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.Time;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RoomClientTest {
    private static final String SECRET = "a".repeat(32);
    private static final RefereeInput.Garbage GARBAGE = new RefereeInput.Garbage(2, 7);
    private static final long START = RoomMode.COUNTDOWN;

    private final RoomClient client = new RoomClient(new ClientMessage.Hello("Ann", true, false));

    private static ServerMessage.Round round(int id, int accepted) {
        List<RoundStart.Seat> seats = IntStream.of(1, 2)
                .mapToObj(member -> new RoundStart.Seat(member, "", Optional.empty(), Handling.DEFAULT))
                .toList();
        return new ServerMessage.Round(
                new RoundStart(id, RoomSettings.DEFAULT, MatchRound.first(7, 2), 1, 0, seats), accepted);
    }

    @BeforeEach
    void enterARound() {
        client.receive(new ServerMessage.Welcome(1, SECRET, 0), 0);
        client.request(new ClientMessage.Ready(true, Handling.DEFAULT));
        client.takeOutgoing(0);
        client.receive(round(1, 0), 0);
        client.takeOutgoing(0);
    }

    static Stream<ServerMessage> dishonestMessages() {
        Standing standing = new Standing(1, 0, 0, 0, 0, 0);
        return Stream.of(
                new ServerMessage.Welcome(1, SECRET, 0),
                new ServerMessage.State(RoomSettings.DEFAULT, 2, List.of(), false, 0),
                new ServerMessage.Pong(1, 0, Map.of()),
                round(1, 1),
                round(2, 0),
                new ServerMessage.Inputs(0, new Batch(0, List.of(), 0)),
                new ServerMessage.Inputs(2, new Batch(0, List.of(), 0)),
                new ServerMessage.Inputs(1, new Batch(1, List.of(), 0)),
                new ServerMessage.Attack(1, 1, GARBAGE),
                new ServerMessage.Attack(0, 0, GARBAGE),
                new ServerMessage.Target(5, true),
                new ServerMessage.Stop(1, 0, true),
                new ServerMessage.Stop(0, 1, true),
                new ServerMessage.Result(List.of(standing, standing)),
                new ServerMessage.Result(List.of(standing, standing, standing)));
    }

    @ParameterizedTest
    @MethodSource("dishonestMessages")
    void refusesWhatNoHonestServerSends(ServerMessage message) {
        assertThatThrownBy(() -> client.receive(message, 0)).isInstanceOf(ProtocolException.class);
    }

    @Test
    void anAttackThatIsRepeatedAfterAReconnectionCountsOnceAndIsSentAgain() {
        client.receive(new ServerMessage.Attack(0, 1, GARBAGE), 0);
        client.disconnected();
        own().apply(START, new PlayerInput.Press(Button.DROP));
        assertThat(client.takeOutgoing(START)).isEmpty();
        assertThat(client.hello().resume()).contains(new ClientMessage.Resume(SECRET, 1, List.of(2, 0)));
        Stream.of(new ServerMessage.Welcome(1, SECRET, START), round(1, 0), new ServerMessage.Attack(0, 1, GARBAGE))
                .forEach(message -> client.receive(message, START));
        assertThat(client.takeOutgoing(START))
                .contains(new ClientMessage.Inputs(
                        1,
                        new Batch(
                                0,
                                List.of(
                                        new TimedInput(0, GARBAGE),
                                        new TimedInput(START, new PlayerInput.Press(Button.DROP))),
                                START)));
    }

    @Test
    void aReleaseWaitsForTheNextPressButNotForEver() {
        own().apply(START, new PlayerInput.Press(Button.CW));
        assertThat(inputsSentAt(0)).hasSize(1);

        own().apply(START + Time.millis(10), new PlayerInput.Release(Button.CW));
        assertThat(inputsSentAt(100)).isEmpty();
        own().apply(START + Time.millis(110), new PlayerInput.Press(Button.CW));
        assertThat(inputsSentAt(110)).hasSize(2);

        own().apply(START + Time.millis(120), new PlayerInput.Release(Button.CW));
        assertThat(inputsSentAt(309)).isEmpty();
        assertThat(inputsSentAt(310)).hasSize(1);
    }

    private List<TimedInput> inputsSentAt(int millis) {
        long now = START + Time.millis(millis);
        own().advanceTo(now);
        return client.takeOutgoing(now).stream()
                .filter(ClientMessage.Inputs.class::isInstance)
                .flatMap(message -> ((ClientMessage.Inputs) message).batch().inputs().stream())
                .toList();
    }

    @Test
    void aRepeatedReadyThatArrivesAfterAShortRoundCountsForTheNext() {
        client.request(new ClientMessage.Ready(true, Handling.DEFAULT));
        client.request(new ClientMessage.Ready(true, Handling.DEFAULT));
        client.receive(round(2, 0), 0);
        client.receive(round(3, 0), 0);
        assertThat(client.round().orElseThrow().start().id()).isEqualTo(3);
    }

    @Test
    void aStopTakesBackTheMovesThatTheServerHadNotSeen() {
        own().apply(START + 10, new PlayerInput.Press(Button.DROP));
        client.receive(new ServerMessage.Stop(0, START + 5, true), START);
        Snapshot board = own().snapshot();
        assertThat(List.of(board.outcome(), board.time(), board.counters().pieces()))
                .isEqualTo(List.of(Outcome.FINISHED, START + 5, 0));
        assertThat(client.round().orElseThrow().statistics(0).presses()).isZero();
    }

    @Test
    void aRoundThatIsCutShortIsKeptOnceAndWithoutPlaces() {
        own().apply(START, new PlayerInput.Press(Button.DROP));
        client.close();
        Replay replay = client.takeRoundsToSave().get(0).toReplay(new ReplayInfo(1, "Ann", 0), 0);
        assertThat(replay.summary().pieces()).isEqualTo(1);
        assertThat(replay.entrants()).extracting(Entrant::place).containsExactly(0, 0);
        assertThat(client.takeRoundsToSave()).isEmpty();
    }

    @Test
    void inputsShareAMessageForFiftyMilliseconds() {
        own().apply(Time.millis(10), new PlayerInput.Press(Button.LEFT));
        own().apply(Time.millis(49), new PlayerInput.Release(Button.LEFT));
        assertThat(client.takeOutgoing(1)).isEmpty();
        own().advanceTo(Time.millis(50));
        assertThat(((ClientMessage.Inputs) client.takeOutgoing(2).get(0))
                        .batch()
                        .inputs())
                .hasSize(2);
    }

    @Test
    void aStallOfTheWindowIsAShortStepAndIsMadeUpWithinASecond() {
        long now = 0;
        while (now < START) {
            now += Time.millis(10);
            client.roundTime(now);
        }
        now += Time.millis(300);
        assertThat(client.roundTime(now) - START).isEqualTo(Time.millis(62));
        for (int pulse = 0; pulse < 100; pulse++) {
            now += Time.millis(10);
            client.roundTime(now);
        }
        assertThat(client.roundTime(now)).isEqualTo(now);
    }

    private Playable own() {
        return client.round().orElseThrow().ownBoard();
    }
}
