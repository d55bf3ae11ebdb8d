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
        Well well, List<Shape> queue, @Nullable Placement falling, long score, int rows) {
    public static final Position EMPTY = new Position(Well.EMPTY, List.of(), null, 0, 0);

    public Position {
        queue = List.copyOf(queue);
    }
}
