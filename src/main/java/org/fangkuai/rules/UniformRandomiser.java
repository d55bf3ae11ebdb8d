package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Shape;

/** Randomisers with equal chances and no memory. */
public enum UniformRandomiser implements Randomiser {
    /** Any of the seven pieces. */
    PIECES,
    /** Any shape of the rotation system, so in any orientation. */
    SHAPES;

    @Override
    public Deal deal(RotationSystem rotation, SeededRandom random) {
        List<Shape> shapes = candidates(rotation);
        return new Deal(shapes.get(random.nextInt(shapes.size())), this);
    }

    @Override
    public List<Shape> candidates(RotationSystem rotation) {
        return this == SHAPES ? rotation.shapes() : Randomiser.super.candidates(rotation);
    }

    @Override
    public boolean dealsAnyOrientation() {
        return this == SHAPES;
    }
}
