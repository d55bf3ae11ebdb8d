package org.fangkuai.exchange.fumen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Row;

/** A fumen's field, which is changed in place. Cells are numbered from the top left, and the last row lies under the floor. */
final class Grid {
    static final int ROWS = 23;
    static final int OLD_ROWS = 21;
    static final int GREY = 8;

    /** The pieces in the order of their fumen numbers, which start at 1. */
    static final List<Piece> PIECES = List.of(Piece.I, Piece.L, Piece.O, Piece.Z, Piece.T, Piece.J, Piece.S);

    final int rows;
    final int[] cells;

    Grid(int rows) {
        this.rows = rows;
        cells = new int[(rows + 1) * Board.WIDTH];
    }

    /** Converts a board, leaving out any cells above the field. */
    static Grid of(Board board) {
        Grid grid = new Grid(ROWS);
        for (Cell cell : board.cells()) {
            grid.set(
                    cell,
                    board.blockAt(cell).map(Block::piece).map(Grid::number).orElse(GREY));
        }
        return grid;
    }

    static int number(Piece piece) {
        return PIECES.indexOf(piece) + 1;
    }

    Board board() {
        List<Row> stack = new ArrayList<>();
        for (int y = 0; y < rows; y++) {
            Row row = Row.EMPTY;
            for (int x = 0; x < Board.WIDTH; x++) {
                int colour = cells[index(x, y)];
                if (colour != 0) {
                    row = row.with(x, colour == GREY ? Block.GARBAGE : new Block(PIECES.get(colour - 1), 0));
                }
            }
            stack.add(row);
        }
        return new Board(stack);
    }

    boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < Board.WIDTH && cell.y() >= 0 && cell.y() < rows;
    }

    int index(int x, int y) {
        return (rows - 1 - y) * Board.WIDTH + x;
    }

    /** Applies a page's operation, which turns this field into the one that the next page starts from. */
    void apply(Operation operation) {
        if (!operation.locks()) {
            return;
        }
        operation.piece().ifPresent(piece -> piece.cells().forEach(cell -> set(cell, number(piece.piece()))));
        for (int y = rows - 1; y >= 0; y--) {
            if (Arrays.stream(cells, index(0, y), index(Board.WIDTH, y)).allMatch(colour -> colour != 0)) {
                System.arraycopy(cells, 0, cells, Board.WIDTH, index(0, y));
                Arrays.fill(cells, 0, Board.WIDTH, 0);
            }
        }
        if (operation.rises()) {
            System.arraycopy(cells, Board.WIDTH, cells, 0, rows * Board.WIDTH);
            Arrays.fill(cells, rows * Board.WIDTH, cells.length, 0);
        }
        if (operation.mirrors()) {
            int[] before = cells.clone();
            for (int index = 0; index < rows * Board.WIDTH; index++) {
                cells[index] = before[index + Board.WIDTH - 1 - 2 * (index % Board.WIDTH)];
            }
        }
    }

    private void set(Cell cell, int colour) {
        if (contains(cell)) {
            cells[index(cell.x(), cell.y())] = colour;
        }
    }
}
