package org.fangkuai.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;

/**
 * The shapes of the pieces, and the kicks that a rotation tries.
 *
 * @param shapes all shapes; each piece's shapes are listed in clockwise order, beginning with its spawn shape
 */
public record RotationSystem(List<Shape> shapes, Kicks kicks) {
    public RotationSystem {
        shapes = List.copyOf(shapes);
    }

    /**
     * Creates a system in which each piece rotates about the centre of its bounding box, from a given spawn
     * orientation.
     */
    public static RotationSystem aboutCentre(Function<Piece, Orientation> spawnsFacing, Kicks kicks) {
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

    /** Returns the placements that a rotation tries, in order. The first one that fits is used. */
    public List<Placement> attempts(Placement from, int quarterTurns, KickStyle style) {
        List<Shape> cycle = shapesOf(from.piece());
        Shape rotated = cycle.get((cycle.indexOf(from.shape()) + quarterTurns) % cycle.size());
        return kicks.offsets(from.shape(), rotated, style).stream()
                .map(offset -> rotated.at(from.x() + offset.x(), from.y() + offset.y()))
                .toList();
    }
}
