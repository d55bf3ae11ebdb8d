package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Shape;

/** Deals nothing, so that a game has only the pieces that it starts with. */
public record NoMorePieces() implements Randomiser {
    @Override
    public Deal deal(RotationSystem rotation, SeededRandom random) {
        throw new IllegalStateException("No piece is left to deal");
    }

    @Override
    public List<Shape> candidates(RotationSystem rotation) {
        return List.of();
    }
}
