package org.fangkuai.session.online;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SplittableRandom;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.RefereeInput;
import org.fangkuai.engine.Snapshot;
import org.fangkuai.match.MatchState;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.builtin.RoomMode;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Playback;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.format.ReplayFormat;
import org.fangkuai.room.Output;
import org.fangkuai.room.PlayedRound;
import org.fangkuai.room.protocol.ClientMessage;
import org.fangkuai.room.protocol.CloseReason;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.Member;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;
import org.fangkuai.rules.Time;

/** Plays rounds in one room over bad lines, and checks after each that everyone agrees with the server. */
final class SimulatedRoom {
    /** What the simulation is meant to bring about. */
    enum Tally {
        ROUNDS,
        ATTACKS_TAKEN,
        STALLS,
        RECONNECTIONS,
        FORFEITS,
        LATE_SPECTATORS,
        VIEWS_COMPARED,
        REPLAYS_COMPARED
    }

    private final SplittableRandom random;
    private final SimulatedNetwork network;
    private final Map<Tally, Integer> tallies;
    private final List<SimulatedPlayer> members = new ArrayList<>();

    /** Those who have left, or whose line was cut for too long. Everyone else must stay in the room. */
    private final Set<SimulatedPlayer> quitters = new HashSet<>();

    private final Set<Long> welcomed = new HashSet<>();
    private RoundStart start;
    private ServerMessage.Result result;

    SimulatedRoom(long seed, Map<Tally, Integer> tallies) {
        this.tallies = tallies;
        random = new SplittableRandom(seed);
        network = new SimulatedNetwork(random.nextLong());
        network.observe(this::observe);
    }

    void playRound() {
        fillSeats();
        configure();
        result = null;
        network.runUntil(this::startsOnceAllAreReady, 30 * Time.SECOND);
        members.forEach(this::planTrouble);
        if (random.nextInt(3) == 0 && members.size() < Limits.MAX_MEMBERS / 2) {
            network.at(network.now() + random.nextLong(8 * Time.SECOND), this::addLateSpectator);
        }
        network.runUntil(() -> !network.room().state().playing(), Limits.LAST_STAMP);
        network.runUntil(this::allHaveTheResult, 60 * Time.SECOND);
        members.stream().filter(member -> !quitters.contains(member)).forEach(this::checkView);
        members.forEach(this::checkReplay);
        members.removeAll(quitters);
        count(Tally.ROUNDS, 1);
    }

    private void observe(Output output) {
        if (output instanceof Output.Send send) {
            if (send.message() instanceof ServerMessage.Round round) {
                start = round.start();
            } else if (send.message() instanceof ServerMessage.Result end) {
                result = end;
            } else if (send.message() instanceof ServerMessage.Welcome welcome
                    && !welcomed.add((long) welcome.member())) {
                count(Tally.RECONNECTIONS, 1);
            }
        } else if (output instanceof Output.Close close) {
            assertThat(close.reason())
                    .as("why an honest client is closed")
                    .matches(reason -> reason.isTemporary()
                            || Set.of(CloseReason.LEFT, CloseReason.REPLACED, CloseReason.SEAT_GONE)
                                    .contains(reason));
        }
    }

    private void fillSeats() {
        int wanted = random.nextInt(4) == 0 ? random.nextInt(2, 9) : 2;
        while (network.room().state().players().size() < wanted) {
            SimulatedPlayer player = new SimulatedPlayer(network, random.split(), false, 14);
            members.add(player);
            network.runUntil(() -> player.session.room().self().isPresent(), 5 * Time.SECOND);
        }
    }

    private void configure() {
        Mode game = RoomMode.GAMES.get(random.nextBoolean() ? 0 : random.nextInt(RoomMode.GAMES.size()));
        OptionValues options =
                OptionValues.NONE.with("level", "19").with("rows", game.id().equals("dig") ? "10" : "20");
        RoomSettings settings = RoomSettings.DEFAULT.with(game).with(options).withFirstTo(2);
        network.runUntil(
                () -> {
                    members.stream()
                            .filter(member -> member.session.room().isHost())
                            .forEach(host -> host.request(new ClientMessage.Configure(settings)));
                    return network.room().state().settings().equals(settings);
                },
                30 * Time.SECOND);
    }

    private boolean startsOnceAllAreReady() {
        members.forEach(SimulatedPlayer::getReady);
        return network.room().state().playing();
    }

    /** The first member is spared from quitting, so that the room stays open. */
    private void planTrouble(SimulatedPlayer member) {
        long when = network.now() + random.nextLong(10 * Time.SECOND);
        int kind = random.nextInt(member == members.get(0) ? 2 : 0, 24);
        int round = start.id();
        network.at(when, () -> {
            if (start.id() == round && network.room().state().playing()) {
                cause(kind, member);
            }
        });
    }

    private void cause(int kind, SimulatedPlayer member) {
        switch (kind) {
            case 0 -> member.leave();
            case 1 -> member.line.cut(Time.NEVER, random.nextBoolean());
            // The time to come back includes a try that gets no answer, and the handshake of the next.
            case 2, 3 -> member.line.cut(random.nextLong(Limits.RECONNECT_TIME - Limits.MAX_LAG - Time.SECOND), true);
            case 4, 5 -> member.line.cut(random.nextLong(Limits.RECONNECT_TIME - 2 * Time.SECOND), false);
            case 6, 7, 8 -> member.line.stall(random.nextLong(6 * Time.SECOND), kind != 7, kind != 8);
            case 9 -> member.freeze(random.nextLong(6 * Time.SECOND));
            default -> member.request(new ClientMessage.Target(start.id(), OptionalInt.of(random.nextInt(8))));
        }
        if (kind <= 1) {
            quitters.add(member);
            count(Tally.FORFEITS, 1);
        }
        count(Tally.STALLS, kind >= 6 && kind <= 9 ? 1 : 0);
    }

    private void addLateSpectator() {
        if (network.room().state().playing()) {
            members.add(new SimulatedPlayer(network, random.split(), true, 0));
            count(Tally.LATE_SPECTATORS, 1);
        }
    }

    private boolean allHaveTheResult() {
        for (SimulatedPlayer member : members) {
            assertThat(member.isGone() && !quitters.contains(member))
                    .as("lost: %s", member.session.room().connection())
                    .isFalse();
        }
        int staying = (int)
                members.stream().filter(member -> !quitters.contains(member)).count();
        return network.room().state().members().size() == staying
                && network.room().state().members().stream().allMatch(Member::connected)
                && members.stream()
                        .allMatch(member -> quitters.contains(member) ? member.isGone() : isUpToDate(member));
    }

    private boolean isUpToDate(SimulatedPlayer member) {
        RoomView room = member.session.room();
        return room.connection() instanceof ConnectionState.Connected
                && room.state().equals(Optional.of(network.room().state()))
                && !room.isInRound();
    }

    /** A spectator who arrived only after the round's end has not seen it. */
    private void checkView(SimulatedPlayer member) {
        RoomView room = member.session.room();
        if (start.seatOf(room.member()).isPresent()
                || room.round().filter(round -> round.start().equals(start)).isPresent()) {
            RoundView round = room.round().orElseThrow();
            assertThat(round.start()).isEqualTo(start);
            assertThat(round.result()).contains(result);
            assertSameBoards(member.session.view().boards(), round.shownSeats());
            count(Tally.VIEWS_COMPARED, 1);
        }
    }

    private void checkReplay(SimulatedPlayer member) {
        boolean played = start.seatOf(member.session.room().member()).isPresent();
        if (!quitters.contains(member)) {
            assertThat(member.saved).hasSize(played ? 1 : 0);
        }
        for (PlayedRound round : member.saved) {
            Replay replay = ReplayFormat.read(ReplayFormat.write(round.toReplay(new ReplayInfo(1, "", 0), 0)));
            Playback end = replay.end();
            assertThat(end.firstMismatch()).isEmpty();
            if (!quitters.contains(member)) {
                List<Integer> order =
                        PlayedRound.seatsFrom(round.ownSeat(), start.seats().size());
                assertSameBoards(end.state(), order);
                assertThat(replay.entrants().stream().map(Entrant::place))
                        .isEqualTo(order.stream()
                                .map(seat -> result.standings().get(seat).place())
                                .toList());
                assertNothingWasLost(end.state().board(0), round);
                count(Tally.REPLAYS_COMPARED, 1);
            }
        }
        member.saved.clear();
    }

    /** Whoever came back in time has not been forfeited. Only the time for a race to finish can end such a board. */
    private void assertNothingWasLost(Snapshot own, PlayedRound round) {
        if (own.outcome() == Outcome.ENDED) {
            assertThat(own.time()).isGreaterThan(100 * Time.SECOND);
        }
        count(Tally.ATTACKS_TAKEN, (int) round.boards().get(round.ownSeat()).inputs().stream()
                .filter(timed -> timed.input() instanceof RefereeInput.Garbage)
                .count());
    }

    private void assertSameBoards(MatchState boards, List<Integer> seats) {
        List<Snapshot> server = network.room().boards();
        assertThat(boards.boards().stream().map(SimulatedRoom::partsOf))
                .isEqualTo(seats.stream()
                        .map(server::get)
                        .map(SimulatedRoom::partsOf)
                        .toList());
    }

    /** A rule set holds functions, which cannot be compared. */
    private static List<Object> partsOf(Snapshot board) {
        return List.of(
                board.time(),
                board.board(),
                board.pieceQueue(),
                board.counters(),
                board.incoming(),
                board.liveSettings(),
                board.pressed(),
                board.outcome());
    }

    private void count(Tally tally, int more) {
        tallies.merge(tally, more, Integer::sum);
    }
}
