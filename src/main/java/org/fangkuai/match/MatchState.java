package org.fangkuai.match;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.engine.Outcome;
import org.fangkuai.engine.Snapshot;

/** Every board of a match at one moment, by seat. */
public record MatchState(List<Snapshot> boards) {
    public MatchState {
        boards = List.copyOf(boards);
    }

    public static MatchState of(Snapshot... boards) {
        return new MatchState(List.of(boards));
    }

    public Snapshot board(int seat) {
        return boards.get(seat);
    }

    public int seats() {
        return boards.size();
    }

    /** The seats that have won or reached their goal. */
    public List<Integer> winners() {
        return IntStream.range(0, seats())
                .filter(seat -> board(seat).outcome() == Outcome.FINISHED)
                .boxed()
                .toList();
    }
}
