package org.fangkuai.board;

import java.util.Arrays;
import java.util.List;

/** A position on the board, or an offset. Cells sort by row from the floor up, then from left to right. */
public record Cell(int x, int y) implements Comparable<Cell> {
    /** Reads a list such as {@code "-1,0 0,0 1,0"}, the form in which the rules' tables are written. */
    public static List<Cell> parseAll(String pairs) {
        return Arrays.stream(pairs.split(" ", -1))
                .map(pair -> pair.split(",", -1))
                .map(pair -> new Cell(Integer.parseInt(pair[0]), Integer.parseInt(pair[1])))
                .toList();
    }

    /** The lower left corner of the smallest box around some cells. */
    public static Cell corner(List<Cell> cells) {
        return new Cell(
                cells.stream().mapToInt(Cell::x).min().orElse(0),
                cells.stream().mapToInt(Cell::y).min().orElse(0));
    }

    /** Returns the cells sorted, and moved so that their lower left corner is at 0,0. */
    public static List<Cell> normalise(List<Cell> cells) {
        Cell corner = corner(cells);
        return cells.stream()
                .map(cell -> cell.plus(-corner.x, -corner.y))
                .sorted()
                .toList();
    }

    public Cell plus(int dx, int dy) {
        return new Cell(x + dx, y + dy);
    }

    @Override
    public int compareTo(Cell other) {
        return y != other.y ? Integer.compare(y, other.y) : Integer.compare(x, other.x);
    }
}
