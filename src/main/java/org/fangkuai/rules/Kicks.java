package org.fangkuai.rules;

import java.util.List;
import java.util.OptionalInt;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Shape;

/** The offsets that a rotation tries, in order. */
@FunctionalInterface
public interface Kicks {
    List<Cell> IN_PLACE = List.of(new Cell(0, 0));
    Kicks NONE = (from, to, style) -> IN_PLACE;

    List<Cell> offsets(Shape from, Shape to, KickStyle style);

    /** The index of the offset that makes a T-spin a full one when a quarter turn uses it, if there is such an offset. */
    default OptionalInt farKick() {
        return OptionalInt.empty();
    }

    /**
     * How often kicks may lift a piece before it reaches a new lowest row. Without a limit, they could keep a piece in
     * the air for ever.
     */
    default int maxLifts() {
        return 0;
    }

    /** What a rotation that succeeded at one of its offsets counts as. */
    default LastMove lastMove(int quarterTurns, int offsetIndex) {
        return quarterTurns % 2 == 1 && farKick().equals(OptionalInt.of(offsetIndex))
                ? LastMove.FAR_KICK
                : LastMove.ROTATION;
    }
}
