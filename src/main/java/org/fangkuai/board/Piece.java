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

    /** The piece that is this one's mirror image. */
    public Piece mirror() {
        return switch (this) {
            case S -> Z;
            case Z -> S;
            case J -> L;
            case L -> J;
            case I, O, T -> this;
        };
    }

    /** Returns this piece's shape in an orientation, rotated about the centre of its bounding box. */
    public Shape facing(Orientation orientation) {
        List<Cell> cells = north;
        for (int quarterTurns = 0; quarterTurns < orientation.ordinal(); quarterTurns++) {
            cells = cells.stream().map(this::rotateClockwise).toList();
        }
        return new Shape(this, orientation, cells);
    }

    /**
     * The centres of I and O lie between cells, half a cell from the reference point, so their rotated cells need an
     * offset.
     */
    private Cell rotateClockwise(Cell cell) {
        Cell rotated = new Cell(cell.y(), -cell.x());
        return switch (this) {
            case I -> rotated.plus(1, 0);
            case O -> rotated.plus(0, 1);
            default -> rotated;
        };
    }
}
