package org.fangkuai.match;

import java.util.List;
import java.util.function.IntPredicate;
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

    public boolean isOver() {
        return boards.stream().allMatch(Snapshot::isOver);
    }

    /** Whether the first seat has ended its game, or all of its opponents have. */
    public boolean isGivenUp() {
        IntPredicate ended = seat -> board(seat).outcome() == Outcome.ENDED;
        return ended.test(Playable.FIRST_SEAT)
                || (seats() > 1 && IntStream.range(1, seats()).allMatch(ended));
    }

    /** The seats that have won or reached their goal. */
    public List<Integer> winners() {
        return IntStream.range(0, seats())
                .filter(seat -> board(seat).outcome() == Outcome.FINISHED)
                .boxed()
                .toList();
    }
}
