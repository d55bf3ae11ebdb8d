package org.fangkuai.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.room.TestRoom.Client;
import org.fangkuai.room.protocol.Batch;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.Time;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ServerRoundTest {
    private static final long START = RoomMode.COUNTDOWN;
    private static final Input LEFT = new PlayerInput.Press(Button.LEFT);

    private final TestRoom room = new TestRoom();
    private Client ann;
    private Client bob;
    private Client cat;

    private void start(int players, String game) {
        List<Client> seated = room.start(players, RoomSettings.DEFAULT.with(Modes.named(game)));
        ann = seated.get(0);
        bob = seated.get(1);
        cat = seated.get(players - 1);
    }

    @Test
    void inputsGoToEveryoneButTheirSender() {
        start(2, "versus");
        Client spectator = room.watch();
        ann.send(20, new TimedInput(10, LEFT));
        ServerMessage.Inputs expected =
                new ServerMessage.Inputs(0, new Batch(0, List.of(new TimedInput(10, LEFT)), 20));
        assertThat(bob.all(ServerMessage.Inputs.class)).containsExactly(expected);
        assertThat(spectator.all(ServerMessage.Inputs.class)).containsExactly(expected);
        assertThat(ann.all(ServerMessage.Inputs.class)).isEmpty();
    }

    static Stream<Arguments> forbiddenBatches() {
        TimedInput left = new TimedInput(2000, LEFT);
        return Stream.of(
                arguments(new Batch(0, List.of(new TimedInput(999, LEFT)), 2000), CloseReason.BAD_STAMP),
                arguments(new Batch(0, List.of(left, new TimedInput(1999, LEFT)), 2000), CloseReason.BAD_STAMP),
                arguments(new Batch(0, List.of(left), 1999), CloseReason.BAD_STAMP),
                arguments(new Batch(1, List.of(left), 2000), CloseReason.BAD_STAMP),
                arguments(new Batch(0, List.of(left), Time.SECOND + 1), CloseReason.AHEAD),
                arguments(new Batch(0, Collections.nCopies(1001, left), 2000), CloseReason.TOO_FAST),
                arguments(
                        new Batch(0, List.of(left, new TimedInput(2000, new RefereeInput.Win())), 2000),
                        CloseReason.FORGED),
                arguments(
                        new Batch(0, List.of(new TimedInput(2000, new RefereeInput.Garbage(1, 0))), 2000),
                        CloseReason.FORGED));
    }

    @ParameterizedTest
    @MethodSource("forbiddenBatches")
    void aBatchThatBreaksARuleIsNotPlayedAndLosesTheRound(Batch batch, CloseReason reason) {
        start(2, "versus");
        bob.send(1000).say(new ClientMessage.Inputs(1, batch));
        assertThat(bob.closedFor()).isEqualTo(reason);
        room.waitFor(Room.TICK, ann);
        assertThat(ann.last(ServerMessage.Inputs.class).batch())
                .isEqualTo(new Batch(0, List.of(new TimedInput(1000, new PlayerInput.End())), 1000));
        assertThat(ann.places()).containsExactly(1, 2);
    }

    @Test
    void aSpectatorCannotPlay() {
        start(2, "versus");
        assertThat(room.watch().send(0).closedFor()).isEqualTo(CloseReason.FORGED);
    }

    @Test
    void anAttackGoesToTheChosenTargetWhoMustTakeItUnchanged() {
        start(3, "versus");
        ann.say(new ClientMessage.Target(1, OptionalInt.of(2))).playUntilItAttacks(bob, cat);
        assertThat(bob.all(ServerMessage.Attack.class)).isEmpty();
        RefereeInput.Garbage garbage = cat.last(ServerMessage.Attack.class).garbage();
        assertThat(garbage.rows())
                .isEqualTo(room.room().boards().get(0).counters().attack());
        cat.send(
                cat.roundTime(),
                new TimedInput(cat.roundTime(), new RefereeInput.Garbage(garbage.rows(), (garbage.hole() + 1) % 10)));
        assertThat(cat.closedFor()).isEqualTo(CloseReason.FORGED);
        assertThat(ann.last(ServerMessage.Target.class)).isEqualTo(new ServerMessage.Target(1, false));
    }

    @Test
    void takenGarbageWaitsOnTheBoardWithTheServersHole() {
        start(2, "versus");
        ann.playUntilItAttacks(bob);
        RefereeInput.Garbage garbage = bob.last(ServerMessage.Attack.class).garbage();
        bob.send(bob.roundTime(), new TimedInput(bob.roundTime(), garbage));
        assertThat(room.room().boards().get(1).incoming().rows())
                .hasSize(garbage.rows())
                .allMatch(row -> row.hole() == garbage.hole());
        room.waitFor(2 * Limits.MAX_LAG, ann, bob);
        assertThat(bob.closedFor()).isNull();
    }

    @Test
    void garbageThatIsNotTakenClosesTheConnectionAndReconnectingDoesNotShakeItOff() {
        start(2, "versus");
        ann.playUntilItAttacks(bob);
        ServerMessage.Attack attack = bob.last(ServerMessage.Attack.class);
        long attackedAt = bob.roundTime();
        while (room.state().playing()) {
            room.waitFor(Time.millis(250), ann, bob);
            if (bob.closedFor() != null) {
                assertThat(bob.closedFor()).isEqualTo(CloseReason.GARBAGE_NOT_TAKEN);
                bob = bob.comeBack();
                assertThat(bob.all(ServerMessage.Attack.class)).containsExactly(attack);
            }
        }
        assertThat(bob.id()).isEqualTo(2);
        assertThat(bob.last(ServerMessage.Stop.class).time() - attackedAt)
                .isBetween(22 * Time.SECOND, 23 * Time.SECOND);
        assertThat(ann.places()).containsExactly(1, 2);
    }

    @Test
    void aRaceHasNoGarbageAndNoTargets() {
        start(2, "sprint");
        ann.playUntilItAttacks(bob);
        assertThat(bob.heard)
                .noneMatch(
                        message -> message instanceof ServerMessage.Attack || message instanceof ServerMessage.Target);
    }

    @Test
    void aStalledClockIsClosedAfterThreeSecondsAndThenForfeits() {
        start(2, "versus");
        room.waitFor(3 * Time.SECOND, ann);
        assertThat(bob.closedFor()).isNull();
        room.waitFor(Room.TICK, ann);
        assertThat(bob.closedFor()).isEqualTo(CloseReason.BEHIND);
        room.waitFor(Limits.SEAT_HELD + Room.TICK, ann);
        assertThat(ann.places()).containsExactly(1, 2);
    }

    @Test
    void whoeverComesBackAfterFifteenSecondsKeepsTheMovesMadeMeanwhile() {
        start(2, "versus");
        bob.drop();
        room.waitFor(15 * Time.SECOND, ann);
        Client again = bob.comeBack().send(15 * Time.SECOND, new TimedInput(START, new PlayerInput.Press(Button.DROP)));
        room.waitFor(10 * Time.SECOND, ann, again);
        assertThat(again.closedFor()).isNull();
        assertThat(room.state().playing()).isTrue();
        assertThat(room.room().boards().get(1).counters().score()).isPositive();
    }

    @Test
    void theOrderOfTheStampsDecidesAndNotTheOrderOfArrival() {
        start(2, "versus");
        room.waitFor(START, ann, bob);
        room.waitFor(Time.SECOND);
        ann.topOutAt(START + 2000);
        assertThat(room.state().playing()).isTrue();
        bob.topOutAt(START + 1000);
        assertThat(ann.places()).containsExactly(1, 2);
    }

    @Test
    void toppingOutAtTheSameInstantIsADraw() {
        start(2, "versus");
        room.waitFor(START, ann, bob);
        ann.topOutAt(START);
        bob.topOutAt(START);
        assertThat(ann.places()).containsExactly(1, 1);
        assertThat(room.state().members()).allMatch(member -> member.wins() == 0);
    }

    @Test
    void theLastOneStandingIsStoppedAsTheWinnerAndLaterInputsAreDropped() {
        start(3, "versus");
        room.waitFor(START, ann, bob, cat);
        ann.topOutAt(START + 2);
        cat.topOutAt(START + 1);
        bob.send(START + 3, new TimedInput(START, LEFT)).topOutAt(START + 4);
        assertThat(bob.last(ServerMessage.Stop.class)).isEqualTo(new ServerMessage.Stop(1, START + 3, true));
        assertThat(bob.places()).containsExactly(2, 1, 3);
        assertThat(bob.closedFor()).isNull();
    }

    @Test
    void inARaceForScoreTheLastOneMustStillPassTheOthers() {
        start(2, "nes");
        room.waitFor(START, ann, bob);
        ann.send(START, new TimedInput(START, new PlayerInput.Press(Button.DOWN)));
        while (!room.room().boards().get(0).isOver()) {
            room.waitFor(Time.SECOND, ann, bob);
        }
        room.waitFor(Time.SECOND, bob);
        assertThat(room.state().playing()).isTrue();
        bob.say(new ClientMessage.Leave());
        assertThat(ann.places()).containsExactly(1, 2);
    }

    @Test
    void thePeopleWaitOnlyBrieflyForBots() {
        ann = room.join("Ann")
                .say(new ClientMessage.AddBot(Opponent.NOVICE))
                .say(new ClientMessage.AddBot(Opponent.NOVICE));
        Client[] bots = room.bots().stream()
                .map(bot -> room.connect(TestRoom.resuming(bot.secret())).ready())
                .toArray(Client[]::new);
        ann.ready().send(0, new TimedInput(0, new PlayerInput.End()));
        room.waitFor(ServerRound.TIME_FOR_BOTS - 1, bots);
        assertThat(room.state().playing()).isTrue();
        room.waitFor(1, bots);
        assertThat(ann.places()).containsExactly(3, 1, 1);
    }

    @Test
    void aLateSpectatorIsSentTheRoundALittleAtATimeAndTheResultLast() {
        start(2, "versus");
        for (Client player : List.of(ann, bob)) {
            player.send(0, Collections.nCopies(400, new TimedInput(0, LEFT)))
                    .send(0, Collections.nCopies(400, new TimedInput(0, LEFT)));
        }
        Client spectator = room.watch();
        assertThat(spectator.all(ServerMessage.Inputs.class)).hasSize(2);
        ann.send(1);
        bob.say(new ClientMessage.Leave());
        assertThat(spectator.all(ServerMessage.Result.class)).isEmpty();
        room.waitFor(Time.SECOND);
        assertThat(spectator.all(ServerMessage.Inputs.class).stream()
                        .flatMap(inputs -> inputs.batch().inputs().stream()))
                .hasSize(1602);
        assertThat(spectator.places()).containsExactly(1, 2);
    }

    @Test
    void aPlayerAtTheLimitOfInputsCannotMakeTheOthersRefuseTheServer() {
        start(2, "versus");
        Client early = room.watch();
        room.waitFor(10 * Time.SECOND, ann, bob);
        long time = bob.roundTime();
        int limit = Limits.maxInputsBy(time);
        for (int sent = 0; sent < limit; sent += Limits.MAX_BATCH_INPUTS) {
            bob.send(time, Collections.nCopies(Limits.MAX_BATCH_INPUTS, new TimedInput(time, LEFT)));
        }
        Client late = room.watch();
        bob.say(new ClientMessage.Leave());
        room.waitFor(Time.SECOND, ann);
        assertThat(bob.closedFor()).isEqualTo(CloseReason.LEFT);
        assertThat(List.of(early, late))
                .allSatisfy(spectator -> assertThat(spectator.toClient().round().flatMap(ClientRound::result))
                        .isPresent());
    }

    @Test
    void theGameAndTheSeatsStayAsTheyAreDuringARound() {
        start(2, "versus");
        ann.say(new ClientMessage.Configure(RoomSettings.DEFAULT.withFirstTo(1)))
                .say(new ClientMessage.Sit(false));
        assertThat(ann.all(ServerMessage.Declined.class)).hasSize(2);
        assertThat(room.state().settings()).isEqualTo(RoomSettings.DEFAULT);
    }
}
