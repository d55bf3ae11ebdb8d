package org.fangkuai.board;

import java.util.List;

/** A shape with its reference point at x, y. */
public record Placement(Shape shape, int x, int y) {
    public Piece piece() {
        return shape.piece();
    }

    /** The cells covered, sorted. */
    public List<Cell> cells() {
        return shape.cells().stream().map(cell -> cell.plus(x, y)).toList();
    }

    /** The row of the lowest cell. */
    public int bottom() {
        return y + shape.cells().get(0).y();
    }

    public Placement moved(int dx, int dy) {
        return new Placement(shape, x + dx, y + dy);
    }
}
