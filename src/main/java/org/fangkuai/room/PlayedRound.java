package org.fangkuai.room;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.match.MatchRound;
import org.fangkuai.replay.Entrant;
import org.fangkuai.replay.Entry;
import org.fangkuai.replay.Replay;
import org.fangkuai.replay.ReplayInfo;
import org.fangkuai.replay.RoomReplay;
import org.fangkuai.room.protocol.RoundStart;
import org.fangkuai.room.protocol.TimedInput;

/** The inputs of all boards of a round, as one player keeps them. */
public record PlayedRound(RoundStart start, int ownSeat, List<Board> boards) {
    /** One board, which is known up to {@code until}. */
    public record Board(List<TimedInput> inputs, long until, int place) {
        public Board {
            inputs = List.copyOf(inputs);
        }
    }

    public PlayedRound {
        boards = List.copyOf(boards);
    }

    /** Returns a round's seats in the order in which they are shown and stored: one of them first, and then the rest. */
    public static List<Integer> seatsFrom(int first, int seats) {
        return IntStream.concat(IntStream.of(first), IntStream.range(0, seats).filter(seat -> seat != first))
                .boxed()
                .toList();
    }

    /**
     * Plays the round through into a replay, which takes a while.
     *
     * @param matchSalt is mixed into the match's id, so that no server can name a match that the history already has
     */
    public Replay toReplay(ReplayInfo info, long matchSalt) {
        List<Integer> order = seatsFrom(ownSeat, boards.size());
        MatchRound place = start.place();
        return RoomReplay.of(
                info.in(new MatchRound(
                        place.match() ^ matchSalt,
                        place.number(),
                        order.stream().map(place.winsBefore()::get).toList())),
                start.gameStart(ownSeat),
                order.stream().map(this::toSeat).toList());
    }

    private RoomReplay.Seat toSeat(int seat) {
        RoundStart.Seat player = start.seats().get(seat);
        Board board = boards.get(seat);
        return new RoomReplay.Seat(
                new Entrant(player.member(), player.name(), player.bot(), board.place()),
                player.handling(),
                board.inputs().stream()
                        .map(timed -> new Entry.Stamped(timed.time(), seat, timed.input()))
                        .toList(),
                board.until());
    }
}
