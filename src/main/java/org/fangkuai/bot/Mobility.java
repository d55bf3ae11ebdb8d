package org.fangkuai.bot;

import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Well;

/** How freely a piece can be steered on its way down. */
public sealed interface Mobility {
    /** It can be stopped at any row. */
    record Free() implements Mobility {}

    /** It is always on the ground, and moves from there. */
    record Grounded() implements Mobility {}

    /**
     * It is shifted while it falls, and then left to land.
     *
     * @param fallen the rows that it has fallen by its first shift, its second, and so on
     */
    record Falling(List<Integer> fallen) implements Mobility {
        /** For shifts that begin after a delay and then come at an interval. */
        static Falling of(long gravity, long delay, long interval) {
            return new Falling(IntStream.range(0, Well.WIDTH)
                    .mapToObj(shift -> (int) (shift == 0 ? 0 : (delay + (shift - 1) * interval) / Math.max(1, gravity)))
                    .toList());
        }
    }
}
