package org.fangkuai.board;

import java.util.List;

/** The seven pieces, each with its cells when facing north, counted from its reference point. */
public enum Piece {
    I("-1,0 0,0 1,0 2,0"),
    O("0,1 1,1 0,0 1,0"),
    T("0,1 -1,0 0,0 1,0"),
    S("0,1 1,1 -1,0 0,0"),
    Z("-1,1 0,1 0,0 1,0"),
    J("-1,1 -1,0 0,0 1,0"),
    L("1,1 -1,0 0,0 1,0");

    public static final List<Piece> ALL = List.of(values());

    private final List<Cell> north;

    Piece(String north) {
        this.north = Cell.parseAll(north);
    }

    /** This piece's matrix, turned about its middle. */
    public Shape facing(Orientation orientation) {
        List<Cell> cells = north;
        for (int turns = 0; turns < orientation.ordinal(); turns++) {
            cells = cells.stream().map(this::turnClockwise).toList();
        }
        return new Shape(this, orientation, cells);
    }

    /** The middles of I and O lie between cells, half a cell from the reference point. */
    private Cell turnClockwise(Cell cell) {
        Cell turned = new Cell(cell.y(), -cell.x());
        return switch (this) {
            case I -> turned.plus(1, 0);
            case O -> turned.plus(0, 1);
            default -> turned;
        };
    }
}
