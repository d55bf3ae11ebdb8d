package org.fangkuai.session.online;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.fangkuai.engine.Outcome;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.rules.Time;
import org.fangkuai.text.Message;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RoomSessionTest {
    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedPlayer ann = new SimulatedPlayer(network, new SplittableRandom(1), false, 1000);
    private final SimulatedPlayer bob = new SimulatedPlayer(network, new SplittableRandom(2), false, 1000);

    @BeforeEach
    void playForAWhile() {
        network.runFor(2 * Time.SECOND);
        ann.getReady();
        bob.getReady();
        network.runFor(5 * Time.SECOND);
    }

    @Test
    void theOwnBoardPlaysOnWithoutALinkAndTheServerCatchesUp() {
        ann.line.cut(5 * Time.SECOND, false);
        int before = pieces(ann);
        network.runFor(4 * Time.SECOND);
        assertThat(ann.session.room().connection()).isInstanceOf(ConnectionState.Reconnecting.class);
        int meanwhile = pieces(ann);
        assertThat(meanwhile).isGreaterThan(before + 5);
        network.runUntil(() -> ann.session.room().connection() instanceof ConnectionState.Connected, 10 * Time.SECOND);
        network.runFor(Time.SECOND);
        assertThat(bob.session.view().boards().board(1).counters().pieces()).isGreaterThanOrEqualTo(meanwhile);
    }

    @Test
    void whenTheServerDiesEachPlayerKeepsTheGameSoFar() {
        network.killServer();
        network.runFor(15 * Time.SECOND);
        assertThat(ann.isGone()).isFalse();
        network.runFor(4 * Time.SECOND);
        for (SimulatedPlayer player : List.of(ann, bob)) {
            assertThat(player.session.room().connection())
                    .isEqualTo(new ConnectionState.Closed(Message.of("connect.lost")));
            assertThat(player.saved).hasSize(1);
            assertThat(player.saved
                            .get(0)
                            .toReplay(new ReplayInfo(1, "", 0), 0)
                            .summary()
                            .pieces())
                    .isEqualTo(pieces(player))
                    .isPositive();
        }
    }

    @Test
    void thePingIsTheRoundTripAndTheOthersSeeIt() {
        RoomView room = ann.session.room();
        assertThat(room.pings().get(room.member())).isBetween(2, 700);
        assertThat(bob.session.room().pings().get(room.member()))
                .isCloseTo(room.pings().get(room.member()), within(240));
    }

    @Test
    void anotherBoardCanBeWatchedOnlyOnceTheOwnGameIsOver() {
        int own = ann.session.room().round().orElseThrow().ownSeat().orElseThrow();
        ann.session.watch(1 - own);
        assertThat(ann.session.room().round().orElseThrow().shownSeats()).containsExactly(own, 1 - own);
        bob.leave();
        network.runFor(2 * Time.SECOND);
        assertThat(ann.session.room().round().orElseThrow().shownSeats()).containsExactly(1 - own, own);
        assertThat(ann.session.view().game().outcome()).isEqualTo(Outcome.ENDED);
    }

    private static int pieces(SimulatedPlayer player) {
        return player.session.view().game().counters().pieces();
    }
}
