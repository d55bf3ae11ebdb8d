package org.fangkuai.movegen;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;

/** How freely a piece can be steered on its way down. */
public sealed interface MovementLimit {
    /** The piece can be shifted and rotated at any row. */
    record Free() implements MovementLimit {}

    /** The piece always drops to the stack at once, as under instant gravity, and moves from there. */
    record Grounded() implements MovementLimit {}

    /**
     * The piece is shifted while it falls, and then left to land.
     *
     * @param fallen how many rows the piece has fallen by its first shift, by its second, and so on
     */
    record Falling(List<Integer> fallen) implements MovementLimit {
        /**
         * Creates the limit for one immediate shift, a second after {@code delay}, and further shifts every
         * {@code interval}.
         */
        public static Falling of(long gravity, long delay, long interval) {
            return new Falling(IntStream.range(0, Board.WIDTH)
                    .mapToObj(shift -> (int) (shift == 0 ? 0 : (delay + (shift - 1) * interval) / Math.max(1, gravity)))
                    .toList());
        }
    }
}
