package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/** Chooses the pieces. It is immutable: each deal returns the randomiser for the pieces after it. */
public interface Randomiser {

    /** A dealt shape, and the randomiser for the pieces after it. */
    record Deal(Shape shape, Randomiser rest) {}

    /** Deals the next piece. This must not be called on a {@link NoMorePieces}. */
    Deal deal(RotationSystem rotation, SeededRandom random);

    /** The shapes that can come next.  */
    default List<Shape> candidates(RotationSystem rotation) {
        return Piece.ALL.stream().map(rotation::spawnShape).toList();
    }

    /** Returns the randomiser's state after a piece that it did not deal, such as one from a starting queue. */
    default Randomiser after(Piece given) {
        return this;
    }

    /** Whether a dealt piece cannot come again until all the other candidates have been dealt, as in a bag. */
    default boolean avoidsRepeats() {
        return false;
    }

    /** Whether pieces can be dealt in any orientation, rather than always in their spawn orientation. */
    default boolean dealsAnyOrientation() {
        return false;
    }
}
