package org.fangkuai.ui.paint;

import org.fangkuai.board.Board;

/** The positions of a board's cells on its Canvas. */
record CellGrid(int rows, double size) {
    double left(int column) {
        return column * size;
    }

    double top(int row) {
        return (rows - 1 - row) * size;
    }

    double width() {
        return Board.WIDTH * size;
    }

    double height() {
        return rows * size;
    }
}
