package org.fangkuai.room;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.match.MatchRound;
import org.fangkuai.mode.Opponent;
import org.fangkuai.mode.builtin.Modes;
import org.fangkuai.room.TestRoom.Client;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerJson;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.room.protocol.ServerMessage.Declined.Cause;
import org.fangkuai.room.protocol.TimedInput;
import org.fangkuai.rules.Handling;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Time;
import org.junit.jupiter.api.Test;

class LobbyTest {
    private final TestRoom room = new TestRoom();
    private final Client ann = room.join("Ann");

    @Test
    void aRoundStartsOnceTwoOrMoreAreSeatedAndAllAreReady() {
        ann.ready();
        Client bob = room.join("Bob");
        Client spectator = room.watch();
        assertThat(room.state().playing()).isFalse();
        bob.ready();
        assertThat(spectator.last(ServerMessage.Round.class).start().seats())
                .extracting(RoundStart.Seat::name)
                .containsExactly("Ann", "Bob");
    }

    @Test
    void eachPlayerHasTheirOwnHandling() {
        Handling fast = Handling.of(80, 0, KickStyle.SRS_PLUS);
        room.join("Bob").say(new ClientMessage.Ready(true, fast));
        ann.ready();
        assertThat(room.room().boards())
                .extracting(board -> board.liveSettings().handling())
                .containsExactly(Handling.DEFAULT, fast);
    }

    @Test
    void whoeverFindsNoSeatWatchesAndAFullRoomRefuses() {
        IntStream.range(1, Limits.MAX_MEMBERS).forEach(index -> room.join(""));
        assertThat(room.state().members()).hasSize(24);
        assertThat(room.state().players()).hasSize(8);
        assertThat(room.join("Late").closedFor()).isEqualTo(CloseReason.ROOM_FULL);
    }

    @Test
    void aSpectatorCanTakeOnlyAFreeSeat() {
        ann.say(new ClientMessage.Configure(RoomSettings.DEFAULT.withSeats(2)));
        Client bob = room.join("Bob");
        Client cat = room.join("Cat").say(new ClientMessage.Sit(true));
        assertThat(cat.last(ServerMessage.Declined.class).cause()).isEqualTo(Cause.NO_SEAT);
        bob.say(new ClientMessage.Sit(false));
        cat.say(new ClientMessage.Sit(true));
        assertThat(room.state().players()).extracting(Member::name).containsExactly("Ann", "Cat");
    }

    @Test
    void onlyTheHostChoosesTheGameAddsBotsAndRemovesPlayers() {
        Client bob = room.join("Bob");
        ServerMessage.State before = room.state();
        bob.say(new ClientMessage.Configure(RoomSettings.DEFAULT.withFirstTo(1)))
                .say(new ClientMessage.AddBot(Opponent.MASTER))
                .say(new ClientMessage.Remove(ann.id()));
        assertThat(bob.all(ServerMessage.Declined.class))
                .hasSize(3)
                .allMatch(declined -> declined.cause() == Cause.NOT_HOST);
        assertThat(room.state()).isEqualTo(before);
        ann.say(new ClientMessage.Remove(bob.id()));
        assertThat(bob.closedFor()).isEqualTo(CloseReason.REMOVED);
        assertThat(bob.comeBack().closedFor()).isEqualTo(CloseReason.SEAT_GONE);
    }

    @Test
    void nobodyIsReadyForAGameThatHasJustBeenChanged() {
        room.join("Bob").ready();
        ann.say(new ClientMessage.Configure(RoomSettings.DEFAULT.with(Modes.named("nes"))))
                .ready();
        assertThat(room.state().playing()).isFalse();
    }

    @Test
    void whenTheHostLeavesTheLongestConnectedPersonTakesOver() {
        ann.say(new ClientMessage.AddBot(Opponent.NOVICE));
        room.join("Away").drop();
        Client cat = room.join("Cat");
        room.join("Dan");
        ann.say(new ClientMessage.Leave());
        room.waitFor(Room.TICK);
        assertThat(cat.last(ServerMessage.State.class).host()).isEqualTo(cat.id());
    }

    @Test
    void botsNeverPlayByThemselvesAndGoWithTheLastPerson() {
        ann.say(new ClientMessage.Sit(false))
                .say(new ClientMessage.AddBot(Opponent.NOVICE))
                .say(new ClientMessage.AddBot(Opponent.EXPERT));
        List<Client> bots = room.bots().stream()
                .map(bot -> room.connect(TestRoom.resuming(bot.secret())).ready())
                .toList();
        assertThat(room.state().players()).hasSize(2).allMatch(Member::ready);
        assertThat(room.state().playing()).isFalse();
        ann.say(new ClientMessage.Leave());
        assertThat(bots).allMatch(bot -> bot.closedFor() == CloseReason.REMOVED);
        assertThat(room.room().isEmpty()).isTrue();
    }

    @Test
    void theHostIsToldWhenTheServerHasNoBotToSpare() {
        ann.say(new ClientMessage.AddBot(Opponent.NOVICE));
        room.declineBot();
        assertThat(ann.last(ServerMessage.Declined.class).cause()).isEqualTo(Cause.NO_BOT);
        assertThat(room.state().members()).hasSize(1);
    }

    @Test
    void aSeatIsTakenOverOnlyWithItsSecretWhichNobodyElseIsTold() {
        Client bob = room.join("Bob");
        room.waitFor(Time.SECOND);
        String secret = ann.last(ServerMessage.Welcome.class).secret();
        assertThat(bob.heard).noneMatch(message -> ServerJson.write(message).contains(secret));
        assertThat(room.connect(TestRoom.resuming("0".repeat(32))).closedFor()).isEqualTo(CloseReason.SEAT_GONE);
        assertThat(ann.closedFor()).isNull();
        assertThat(ann.comeBack().id()).isEqualTo(ann.id());
        assertThat(ann.closedFor()).isEqualTo(CloseReason.REPLACED);
    }

    @Test
    void aConnectionSaysHelloFirstAndOnlyOnce() {
        assertThat(room.connect(new ClientMessage.Chat("hi")).closedFor()).isEqualTo(CloseReason.BAD_MESSAGE);
        assertThat(ann.say(new ClientMessage.Hello("Ann", false, false)).closedFor())
                .isEqualTo(CloseReason.BAD_MESSAGE);
    }

    @Test
    void chatIsLimitedInRateAndRepeatedForWhoeverComesBack() {
        Client bob = room.join("Bob");
        bob.drop();
        IntStream.rangeClosed(1, 6).forEach(line -> ann.say(new ClientMessage.Chat("line " + line)));
        assertThat(ann.last(ServerMessage.Declined.class).cause()).isEqualTo(Cause.CHAT_TOO_FAST);
        room.waitFor(5 * Time.SECOND);
        ann.say(new ClientMessage.Chat("\u001b[2J你好\n"));
        assertThat(bob.comeBack().all(ServerMessage.Chat.class))
                .extracting(ServerMessage.Chat::text)
                .containsExactly("line 1", "line 2", "line 3", "line 4", "line 5", "[2J你好");
    }

    @Test
    void manyChangesInOneTickReachTheOthersAsOneState() {
        Client bob = room.join("Bob");
        room.waitFor(Room.TICK);
        ann.heard.clear();
        IntStream.range(0, 101).forEach(index -> bob.say(new ClientMessage.Sit(index % 2 == 1)));
        room.waitFor(Room.TICK);
        assertThat(ann.all(ServerMessage.State.class)).containsExactly(room.state());
    }

    @Test
    void aSilentConnectionIsClosedAndItsSeatGivenUpLater() {
        ann.fallSilent();
        room.waitFor(Limits.MAX_SILENCE);
        assertThat(ann.closedFor()).isNull();
        room.waitFor(Room.TICK);
        assertThat(ann.closedFor()).isEqualTo(CloseReason.SILENT);
        room.waitFor(Limits.SEAT_HELD);
        assertThat(room.room().isEmpty()).isFalse();
        room.waitFor(Room.TICK);
        assertThat(room.room().isEmpty()).isTrue();
    }

    @Test
    void pingsAloneKeepARoomOpenForAnHour() {
        room.waitFor(3600 * Time.SECOND);
        assertThat(ann.last(ServerMessage.Pong.class).pings()).isEqualTo(Map.of(ann.id(), 42));
        assertThat(ann.closedFor()).isNull();
        room.waitFor(Room.TICK);
        assertThat(ann.closedFor()).isEqualTo(CloseReason.IDLE);
    }

    @Test
    void winsAreCountedUpToTheMatchAndARematchBeginsAtNil() {
        Client bob = room.join("Bob");
        ann.say(new ClientMessage.Configure(RoomSettings.DEFAULT.withFirstTo(2)));
        for (int round = 1; round <= 2; round++) {
            assertThat(room.state().matchWinner()).isEmpty();
            ann.ready();
            bob.ready().send(0, new TimedInput(0, new PlayerInput.End()));
            room.waitFor(Room.TICK, ann);
        }
        assertThat(room.state().matchWinner().map(Member::name)).contains("Ann");
        ann.ready();
        bob.ready();
        List<MatchRound> rounds = bob.all(ServerMessage.Round.class).stream()
                .map(round -> round.start().place())
                .toList();
        assertThat(rounds)
                .extracting(MatchRound::number, MatchRound::winsBefore)
                .containsExactly(tuple(1, List.of(0, 0)), tuple(2, List.of(1, 0)), tuple(1, List.of(0, 0)));
        assertThat(rounds.get(0).match())
                .isEqualTo(rounds.get(1).match())
                .isNotEqualTo(rounds.get(2).match());
    }
}
