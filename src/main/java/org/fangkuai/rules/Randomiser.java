package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/** Chooses the pieces. It is immutable: each deal returns the randomiser for the pieces after it. */
public interface Randomiser {

    /** A shape, and the randomiser for those after it. */
    record Deal(Shape shape, Randomiser rest) {}

    /** Must not be called on a {@link NoMorePieces}. */
    Deal deal(RotationSystem rotation, SeededRandom random);

    /** The shapes that can come next.  */
    default List<Shape> candidates(RotationSystem rotation) {
        return Piece.ALL.stream().map(rotation::spawnShape).toList();
    }

    /** The randomiser after a piece that it did not choose. */
    default Randomiser after(Piece given) {
        return this;
    }

    /** Whether a piece that has come cannot come again until all other candidates have. */
    default boolean avoidsRepeats() {
        return false;
    }

    /** Whether pieces arrive in any orientation, and not only in their first. */
    default boolean dealsAnyOrientation() {
        return false;
    }
}
