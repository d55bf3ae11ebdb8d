package org.fangkuai.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The stack between two walls and a floor, as rows from the floor up to the highest filled cell. */
public record Board(List<Row> rows) {
    public static final int WIDTH = 10;
    public static final Board EMPTY = new Board(List.of());

    public Board {
        int height = rows.size();
        while (height > 0 && rows.get(height - 1).bits() == 0) {
            height--;
        }
        rows = List.copyOf(rows.subList(0, height));
    }

    public int height() {
        return rows.size();
    }

    /**
     * Whether a cell is empty. The walls and the floor count as filled. Every cell above the stack is free, because
     * only the rules define a ceiling.
     */
    public boolean isFree(int x, int y) {
        return x >= 0
                && x < WIDTH
                && y >= 0
                && (y >= rows.size() || !rows.get(y).isFilled(x));
    }

    public Optional<Block> blockAt(Cell cell) {
        return cell.y() < rows.size() ? rows.get(cell.y()).blockAt(cell.x()) : Optional.empty();
    }

    /** The filled cells, sorted. */
    public List<Cell> cells() {
        return IntStream.range(0, rows.size() * WIDTH)
                .mapToObj(index -> new Cell(index % WIDTH, index / WIDTH))
                .filter(cell -> !isFree(cell.x(), cell.y()))
                .toList();
    }

    /** Returns the height of a column: the number of rows up to and including its highest filled cell. */
    public int heightOf(int x) {
        int height = rows.size();
        while (height > 0 && isFree(x, height - 1)) {
            height--;
        }
        return height;
    }

    /** Returns this board with the given cells emptied. */
    public Board without(List<Cell> cells) {
        List<Row> changed = new ArrayList<>(rows);
        cells.stream()
                .filter(cell -> blockAt(cell).isPresent())
                .forEach(cell -> changed.set(cell.y(), changed.get(cell.y()).without(cell.x())));
        return new Board(changed);
    }

    /** Returns this board with a piece added. Full rows are not cleared. */
    public Board with(Placement piece) {
        return with(piece.cells(), new Block(piece.piece(), 0));
    }

    /** Returns this board with a block in each of the given cells, which must be free. */
    public Board with(List<Cell> cells, Block block) {
        List<Row> changed = new ArrayList<>(rows);
        for (Cell cell : cells) {
            while (changed.size() <= cell.y()) {
                changed.add(Row.EMPTY);
            }
            changed.set(cell.y(), changed.get(cell.y()).with(cell.x(), block));
        }
        return new Board(changed);
    }

    /** Whether the same cells are filled in another board, whatever fills them. */
    public boolean hasOutlineOf(Board other) {
        return height() == other.height()
                && IntStream.range(0, height())
                        .allMatch(y -> rows.get(y).bits() == other.rows.get(y).bits());
    }

    public int fullRows() {
        return (int) rows.stream().filter(Row::isFull).count();
    }

    public int garbageRows() {
        return (int) rows.stream().filter(Row::hasGarbage).count();
    }

    public Board withoutFullRows() {
        return new Board(rows.stream().filter(row -> !row.isFull()).toList());
    }

    /** Returns this board pushed up by a new bottom row. */
    public Board raisedBy(Row bottom) {
        return new Board(Stream.concat(Stream.of(bottom), rows.stream()).toList());
    }
}
