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

    /**
     * Returns the index of the kick that makes any T-spin a full one when a 90° rotation uses it, if there is such a
     * kick.
     */
    default OptionalInt farKick() {
        return OptionalInt.empty();
    }

    /**
     * Returns how many times kicks may lift a piece before it reaches a new lowest row. Without a limit, kicks could
     * keep a piece in the air forever.
     */
    default int maxLifts() {
        return 0;
    }

    /** Whether players are expected to use 180° rotations, so that the coach looks for moves that need one. */
    default boolean expectsHalfTurns() {
        return false;
    }

    /** Classifies a successful rotation for spin detection, given the index of the kick that it used. */
    default LastMove lastMove(int quarterTurns, int offsetIndex) {
        return quarterTurns % 2 == 1 && farKick().equals(OptionalInt.of(offsetIndex))
                ? LastMove.FAR_KICK
                : LastMove.ROTATION;
    }
}
