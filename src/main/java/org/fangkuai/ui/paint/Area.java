package org.fangkuai.ui.paint;

import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;

/** A rectangle of whole cells on a board. The right and top edges are just outside it. */
record Area(int left, int bottom, int right, int top) {
    static final Area NONE = new Area(0, 0, 0, 0);

    static Area ofRows(int bottom, int top) {
        return new Area(0, bottom, Board.WIDTH, top);
    }

    static Area of(Placement piece) {
        return piece.cells().stream()
                .map(cell -> new Area(cell.x(), cell.y(), cell.x() + 1, cell.y() + 1))
                .reduce(NONE, Area::plus);
    }

    int columns() {
        return right - left;
    }

    int rows() {
        return top - bottom;
    }

    boolean isEmpty() {
        return columns() <= 0 || rows() <= 0;
    }

    /** Returns the smallest area that holds both. */
    Area plus(Area other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        return new Area(
                Math.min(left, other.left),
                Math.min(bottom, other.bottom),
                Math.max(right, other.right),
                Math.max(top, other.top));
    }

    Area withTop(int row) {
        return new Area(left, bottom, right, row);
    }
}
