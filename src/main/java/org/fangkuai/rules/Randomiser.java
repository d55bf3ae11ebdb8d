package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/** Chooses the pieces. It is a value: what it must remember is in the randomiser that each deal returns. */
public interface Randomiser {

    /** A shape, and the randomiser for those after it. */
    record Deal(Shape shape, Randomiser rest) {}

    Deal deal(RotationSystem rotation, SeededRandom random);

    /** The shapes that can come next. */
    default List<Shape> candidates(RotationSystem rotation) {
        return Piece.ALL.stream().map(rotation::spawnShape).toList();
    }

    /** The randomiser after a piece that it did not choose. */
    default Randomiser after(Piece given) {
        return this;
    }
}
