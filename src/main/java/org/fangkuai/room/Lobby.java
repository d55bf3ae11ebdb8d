package org.fangkuai.room;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.fangkuai.match.MatchRound;
import org.fangkuai.mode.Opponent;
import org.fangkuai.room.protocol.Limits;
import org.fangkuai.room.protocol.RoomSettings;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.ServerMessage;

/** Who is in a room, who is its host, what is played, and how the match stands. */
final class Lobby {
    /** Seeds and ids are kept to numbers that every JSON library reads exactly. */
    private static final int UNUSED_BITS = 16;

    private final LongSupplier random;
    private final List<Membership> members = new ArrayList<>();
    private RoomSettings settings = RoomSettings.DEFAULT;
    private int lastMemberId;
    private int host;
    private int lastRoundId;
    private long match;
    private int roundOfMatch;

    /** Whether someone has won the match, or all but one have left it. The score stands until the next round. */
    private boolean matchIsOver;

    Lobby(LongSupplier random) {
        this.random = random;
    }

    List<Membership> members() {
        return List.copyOf(members);
    }

    Optional<Membership> find(Predicate<Membership> test) {
        return members.stream().filter(test).findFirst();
    }

    List<Long> connections() {
        return members.stream()
                .flatMap(member -> member.connection().stream().boxed())
                .toList();
    }

    boolean isHost(Membership member) {
        return member.id() == host;
    }

    boolean isFull() {
        return members.size() >= Limits.MAX_MEMBERS;
    }

    boolean hasFreeSeat() {
        return players().size() < settings.seats();
    }

    /** The first person to come is the host. */
    Membership add(String name, Optional<Opponent> bot, boolean wantsSeat, long now) {
        HexFormat hex = HexFormat.of();
        String secret = hex.toHexDigits(random.getAsLong()) + hex.toHexDigits(random.getAsLong());
        Membership member = new Membership(++lastMemberId, name, bot, secret, now);
        member.setSeated(wantsSeat && hasFreeSeat());
        host = members.isEmpty() ? member.id() : host;
        members.add(member);
        return member;
    }

    /** If the host goes, the person who has been here longest takes over, but one who is connected comes first. */
    void remove(Membership member) {
        members.remove(member);
        if (isHost(member)) {
            find(other -> other.isPerson() && other.connection().isPresent())
                    .or(() -> find(Membership::isPerson))
                    .ifPresent(next -> host = next.id());
        }
        matchIsOver |= players().size() < Limits.MIN_PLAYERS;
    }

    /** Returns false if more are playing than the settings have seats for. Any other change begins a new match. */
    boolean configure(RoomSettings wanted) {
        if (wanted.seats() < players().size()) {
            return false;
        }
        if (!wanted.withSeats(settings.seats()).equals(settings)) {
            resetMatch();
            members.forEach(Membership::unready);
        }
        settings = wanted;
        return true;
    }

    /** Bots are always ready, so a round needs a person to start it. */
    boolean canStart() {
        List<Membership> players = players();
        return players.size() >= Limits.MIN_PLAYERS
                && players.stream().allMatch(Membership::isReady)
                && players.stream().anyMatch(Membership::isPerson);
    }

    RoundStart startRound(long now) {
        if (matchIsOver) {
            resetMatch();
        }
        match = roundOfMatch == 0 ? random.getAsLong() >>> UNUSED_BITS : match;
        List<Membership> players = players();
        MatchRound place = new MatchRound(
                match, ++roundOfMatch, players.stream().map(Membership::wins).toList());
        List<RoundStart.Seat> seats = players.stream().map(Membership::toSeat).toList();
        players.forEach(Membership::unready);
        return new RoundStart(++lastRoundId, settings, place, random.getAsLong() >>> UNUSED_BITS, now, seats);
    }

    void countWin(int winner) {
        find(member -> member.id() == winner).ifPresent(member -> {
            member.setWins(member.wins() + 1);
            matchIsOver |= member.wins() >= settings.firstTo();
        });
    }

    ServerMessage.State state(boolean playing) {
        return new ServerMessage.State(
                settings, host, members.stream().map(Membership::toMember).toList(), playing, roundOfMatch);
    }

    Map<Integer, Integer> pings() {
        return members.stream()
                .filter(member -> member.isPerson() && member.connection().isPresent())
                .collect(Collectors.toMap(Membership::id, Membership::ping));
    }

    private List<Membership> players() {
        return members.stream().filter(Membership::isSeated).toList();
    }

    private void resetMatch() {
        matchIsOver = false;
        roundOfMatch = 0;
        members.forEach(member -> member.setWins(0));
    }
}
