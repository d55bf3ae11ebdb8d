package org.fangkuai.match;

import java.util.List;
import org.fangkuai.engine.Input;
import org.fangkuai.engine.Snapshot;

/** A match, or a recorder around one: something that takes timestamped inputs and returns events. */
public interface Playable {
    /** The seat of the person whose game it is, and the only seat of a single game. */
    int FIRST_SEAT = 0;

    MatchState state();

    /** Returns the current game time, which stops once every board's game is over. */
    long time();

    /** Whether every board's game is over. */
    boolean isOver();

    /** Does everything that falls due until {@code time}, that moment included. */
    List<SeatEvent> advanceTo(long time);

    /**
     * Advances to an input's timestamp, and applies the input to one seat's board.
     *
     * @throws IllegalArgumentException if the timestamp is in the past
     */
    List<SeatEvent> apply(long time, int seat, Input input);

    /** The board of the first seat. */
    default Snapshot snapshot() {
        return state().board(FIRST_SEAT);
    }

    /** Applies an input to the board of the first seat. */
    default List<SeatEvent> apply(long time, Input input) {
        return apply(time, FIRST_SEAT, input);
    }
}
