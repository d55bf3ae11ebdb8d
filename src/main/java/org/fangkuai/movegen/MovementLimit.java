package org.fangkuai.movegen;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;

/** How freely a piece can be steered on its way down. */
public sealed interface MovementLimit {
    /** It can be stopped at any row. */
    record Free() implements MovementLimit {}

    /** It is always on the ground, and moves from there. */
    record Grounded() implements MovementLimit {}

    /**
     * It is shifted while it falls, and then left to land.
     *
     * @param fallen the rows that it has fallen by its first shift, its second, and so on
     */
    record Falling(List<Integer> fallen) implements MovementLimit {
        /** For shifts that begin after a delay and then come at an interval. */
        public static Falling of(long gravity, long delay, long interval) {
            return new Falling(IntStream.range(0, Board.WIDTH)
                    .mapToObj(shift -> (int) (shift == 0 ? 0 : (delay + (shift - 1) * interval) / Math.max(1, gravity)))
                    .toList());
        }
    }
}
