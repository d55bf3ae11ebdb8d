package org.fangkuai.engine;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.jspecify.annotations.Nullable;

/**
 * What a game starts from.
 *
 * @param queue the first pieces, before the randomiser takes over
 * @param falling where the first piece starts, or null for its spawn position
 */
public record StartingPosition(
        Board board,
        List<Shape> queue,
        @Nullable Shape held,
        @Nullable Placement falling,
        long score,
        int lines) {
    public static final StartingPosition EMPTY = new StartingPosition(Board.EMPTY, List.of(), null, null, 0, 0);
    public static final int MAX_QUEUED = 10_000;
    public static final int MAX_POINTS = Integer.MAX_VALUE;
    public static final int MAX_LINES = 1_000_000_000;

    public StartingPosition {
        queue = List.copyOf(queue);
    }

    /** A board with some first pieces, an empty hold and no score. */
    public static StartingPosition of(Board board, List<Shape> queue) {
        return new StartingPosition(board, queue, null, null, 0, 0);
    }
}
