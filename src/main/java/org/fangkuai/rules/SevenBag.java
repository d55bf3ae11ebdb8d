package org.fangkuai.rules;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Shape;

/** Deals each of the seven pieces once in a random order, and then starts a new bag. */
public record SevenBag(List<Piece> left) implements Randomiser {
    public static final SevenBag FULL = new SevenBag(Piece.ALL);

    @Override
    public Deal deal(RotationSystem rotation, SeededRandom random) {
        Piece drawn = left.get(random.nextInt(left.size()));
        List<Piece> others = left.stream().filter(piece -> piece != drawn).toList();
        return new Deal(rotation.spawnShape(drawn), others.isEmpty() ? FULL : new SevenBag(others));
    }

    @Override
    public List<Shape> candidates(RotationSystem rotation) {
        return left.stream().map(rotation::spawnShape).toList();
    }

    @Override
    public boolean avoidsRepeats() {
        return true;
    }
}
