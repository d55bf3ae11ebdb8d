package org.fangkuai.engine;

import java.util.List;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.jspecify.annotations.Nullable;

/**
 * What a game starts from.
 *
 * @param queue the first pieces, before the randomiser takes over
 * @param falling where the first of them stands, if not at its spawn
 */
public record Position(
        Well well,
        List<Shape> queue,
        @Nullable Shape held,
        @Nullable Placement falling,
        long score,
        int rows) {
    public static final Position EMPTY = new Position(Well.EMPTY, List.of(), null, null, 0, 0);
    public static final int MOST_QUEUED = 10_000;
    public static final int MOST_POINTS = Integer.MAX_VALUE;
    public static final int MOST_ROWS = 1_000_000_000;

    public Position {
        queue = List.copyOf(queue);
    }
}
