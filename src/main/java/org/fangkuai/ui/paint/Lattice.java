package org.fangkuai.ui.paint;

import org.fangkuai.board.Well;

/** Where the cells of a well lie on its Canvas. */
record Lattice(int rows, double size) {
    double left(int column) {
        return column * size;
    }

    double top(int row) {
        return (rows - 1 - row) * size;
    }

    double width() {
        return Well.WIDTH * size;
    }

    double height() {
        return rows * size;
    }
}
