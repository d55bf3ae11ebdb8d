package org.fangkuai.rules;

import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/** Randomisers with equal chances and no memory. */
public enum Uniform implements Randomiser {
    /** Any of the seven pieces. */
    PIECES,
    /** Any shape of the rotation system, so in any orientation. */
    SHAPES;

    @Override
    public Deal deal(Rotation rotation, Dice dice) {
        Shape shape = this == SHAPES
                ? rotation.shapes().get(dice.roll(rotation.shapes().size()))
                : rotation.spawnShape(Piece.ALL.get(dice.roll(Piece.ALL.size())));
        return new Deal(shape, this);
    }
}
