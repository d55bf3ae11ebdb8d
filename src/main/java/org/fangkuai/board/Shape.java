package org.fangkuai.board;

import java.util.List;
import java.util.function.ToIntFunction;

/** A piece in one orientation: its cells, as sorted offsets from a reference point. */
public record Shape(Piece piece, Orientation orientation, List<Cell> cells) {
    public Shape {
        cells = cells.stream().sorted().toList();
    }

    /**
     * Creates a shape from cells with any reference point. Its orientation is the first one in which the piece has this
     * outline.
     */
    public static Shape of(Piece piece, List<Cell> cells) {
        for (Orientation orientation : Orientation.values()) {
            if (piece.facing(orientation).hasOutline(cells)) {
                return new Shape(piece, orientation, cells);
            }
        }
        throw new IllegalArgumentException(cells + " is no " + piece);
    }

    /** Whether this shape can cover exactly these cells without being rotated. */
    public boolean hasOutline(List<Cell> other) {
        return Cell.normalise(cells).equals(Cell.normalise(other));
    }

    public int width() {
        return span(Cell::x);
    }

    public int height() {
        return span(Cell::y);
    }

    public Placement at(int x, int y) {
        return new Placement(this, x, y);
    }

    /** Returns the placement that covers the target cells, which should have this shape's outline. */
    public Placement covering(List<Cell> target) {
        Cell from = Cell.corner(cells);
        Cell to = Cell.corner(target);
        return at(to.x() - from.x(), to.y() - from.y());
    }

    private int span(ToIntFunction<Cell> coordinate) {
        return (int) cells.stream().mapToInt(coordinate).distinct().count();
    }
}
