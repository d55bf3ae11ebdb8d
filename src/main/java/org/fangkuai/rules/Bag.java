package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/** Each of the seven pieces once, in a random order, and then again. */
public record Bag(List<Piece> left) implements Randomiser {
    public static final Bag FULL = new Bag(Piece.ALL);

    @Override
    public Deal deal(Rotation rotation, Dice dice) {
        Piece drawn = left.get(dice.roll(left.size()));
        List<Piece> others = left.stream().filter(piece -> piece != drawn).toList();
        return new Deal(rotation.spawnShape(drawn), others.isEmpty() ? FULL : new Bag(others));
    }

    @Override
    public List<Shape> candidates(Rotation rotation) {
        return left.stream().map(rotation::spawnShape).toList();
    }
}
