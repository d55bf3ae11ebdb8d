package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Shape;

/** Randomisers with equal chances and no memory. */
public enum Uniform implements Randomiser {
    /** Any of the seven pieces. */
    PIECES,
    /** Any shape of the rotation system, so in any orientation. */
    SHAPES;

    @Override
    public Deal deal(Rotation rotation, Dice dice) {
        List<Shape> shapes = candidates(rotation);
        return new Deal(shapes.get(dice.roll(shapes.size())), this);
    }

    @Override
    public List<Shape> candidates(Rotation rotation) {
        return this == SHAPES ? rotation.shapes() : Randomiser.super.candidates(rotation);
    }
}
