package org.fangkuai.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.PlayerInput;
import org.fangkuai.match.Playable;
import org.fangkuai.mode.GameStart;
import org.fangkuai.rules.Handling;

/** Joins the independent boards of a round in a room into one {@link Replay}. */
public final class RoomReplay {
    /**
     * One board of the round.
     *
     * @param inputs in time order; their own seat numbers are ignored
     * @param until how far the board is known; if it is not over by then, it is ended there
     */
    public record Seat(Entrant entrant, Handling handling, List<Entry.Stamped> inputs, long until) {
        public Seat {
            inputs = List.copyOf(inputs);
        }
    }

    private RoomReplay() {}

    /** Returns the finished replay of a round. The first seat is that of the player who keeps it. */
    public static Replay of(ReplayInfo info, GameStart start, List<Seat> seats) {
        int expected = start.setup().spec().seats().count();
        if (seats.size() != expected) {
            throw new IllegalArgumentException("The round has " + expected + " seats, and not " + seats.size());
        }
        Recorder recorder =
                new Recorder(info, start.with(seats.get(Playable.FIRST_SEAT).handling()));
        if (!seats.get(Playable.FIRST_SEAT).entrant().isPlaced()) {
            recorder.unrank();
        }
        // The sort is stable, so each board's inputs of one instant keep their order.
        IntStream.range(0, seats.size())
                .mapToObj(index -> entriesOf(seats.get(index), index))
                .flatMap(List::stream)
                .sorted(Comparator.comparingLong(Entry::time))
                .forEachOrdered(entry -> recorder.apply(entry.time(), entry.seat(), entry.input()));
        return recorder.finalReplay(seats.stream().map(Seat::entrant).toList());
    }

    /** A board begins by setting its own handling, and has an end in case it was cut short. */
    private static List<Entry.Stamped> entriesOf(Seat seat, int index) {
        List<Entry.Stamped> entries = new ArrayList<>();
        entries.add(new Entry.Stamped(0, index, new PlayerInput.SetHandling(seat.handling())));
        seat.inputs().forEach(each -> entries.add(new Entry.Stamped(each.time(), index, each.input())));
        long end = Math.max(seat.until(), entries.get(entries.size() - 1).time());
        entries.add(new Entry.Stamped(end, index, new PlayerInput.End()));
        return entries;
    }
}
