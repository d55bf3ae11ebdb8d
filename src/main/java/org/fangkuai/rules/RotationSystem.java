package org.fangkuai.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;

/**
 * A rotation system.
 *
 * @param shapes all shapes; those of one piece stand in clockwise order, beginning with the one that spawns
 */
public record RotationSystem(List<Shape> shapes, Kicks kicks) {
    public RotationSystem {
        shapes = List.copyOf(shapes);
    }

    /** Each piece's matrix turned about its middle, starting from a given orientation. */
    public static RotationSystem inTheBox(Function<Piece, Orientation> spawnsFacing, Kicks kicks) {
        Orientation[] clockwise = Orientation.values();
        List<Shape> shapes = new ArrayList<>();
        for (Piece piece : Piece.ALL) {
            for (int turns = 0; turns < clockwise.length; turns++) {
                shapes.add(piece.facing(clockwise[(spawnsFacing.apply(piece).ordinal() + turns) % clockwise.length]));
            }
        }
        return new RotationSystem(shapes, kicks);
    }

    public List<Shape> shapesOf(Piece piece) {
        return shapes.stream().filter(shape -> shape.piece() == piece).toList();
    }

    public Shape spawnShape(Piece piece) {
        return shapesOf(piece).get(0);
    }

    /** The placements that a turn tries, in order. The first one that fits is taken. */
    public List<Placement> attempts(Placement from, int quarterTurns, KickStyle style) {
        List<Shape> cycle = shapesOf(from.piece());
        Shape turned = cycle.get((cycle.indexOf(from.shape()) + quarterTurns) % cycle.size());
        return kicks.offsets(from.shape(), turned, style).stream()
                .map(offset -> turned.at(from.x() + offset.x(), from.y() + offset.y()))
                .toList();
    }
}
