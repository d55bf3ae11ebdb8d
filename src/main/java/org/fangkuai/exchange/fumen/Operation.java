package org.fangkuai.exchange.fumen;

import java.util.List;
import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;

/** What a page does, which a fumen packs into one number of three digits. */
record Operation(Optional<Placement> piece, boolean rises, boolean mirrors, boolean commented, boolean locks) {
    static final int DIGITS = 3;

    private static final List<Orientation> FACINGS =
            List.of(Orientation.SOUTH, Orientation.EAST, Orientation.NORTH, Orientation.WEST);
    private static final int KINDS = 8;
    private static final int RISE = 1;
    private static final int MIRROR = 2;
    private static final int DEFAULT_COLOURS = 4;
    private static final int COMMENT = 8;
    private static final int NO_LOCK = 16;

    static Operation unpack(int number, Grid grid) {
        int kind = number % KINDS;
        Orientation facing = FACINGS.get(number / KINDS % FACINGS.size());
        int rest = number / KINDS / FACINGS.size();
        int position = rest % grid.cells.length;
        int flags = rest / grid.cells.length;
        Optional<Placement> piece = Optional.empty();
        if (kind != 0) {
            Shape shape = Grid.PIECES.get(kind - 1).facing(facing);
            Cell offset = offset(shape);
            piece = Optional.of(
                    shape.at(position % Board.WIDTH + offset.x(), grid.rows - 1 - position / Board.WIDTH + offset.y()));
        }
        return new Operation(
                piece, (flags & RISE) != 0, (flags & MIRROR) != 0, (flags & COMMENT) != 0, (flags & NO_LOCK) == 0);
    }

    /** Packs this operation into its number. The piece may come from any rule set, but must lie within the field. */
    int pack(Grid grid, boolean firstPage) {
        int flags = (rises ? RISE : 0)
                | (mirrors ? MIRROR : 0)
                | (firstPage ? DEFAULT_COLOURS : 0)
                | (commented ? COMMENT : 0)
                | (locks ? 0 : NO_LOCK);
        return flags * grid.cells.length * FACINGS.size() * KINDS
                + piece.map(placed -> pack(placed, grid)).orElse(0);
    }

    private static int pack(Placement placed, Grid grid) {
        Shape shape = placed.piece().facing(placed.shape().orientation());
        Placement aboutCentre = shape.covering(placed.cells());
        Cell offset = offset(shape);
        int position = grid.index(aboutCentre.x() - offset.x(), aboutCentre.y() - offset.y());
        return (position * FACINGS.size() + FACINGS.indexOf(shape.orientation())) * KINDS + Grid.number(shape.piece());
    }

    /** Returns the offset from the cell by which a fumen positions a piece to this game's reference point. */
    private static Cell offset(Shape shape) {
        return switch (shape.piece() + " " + shape.orientation()) {
            case "O NORTH", "O EAST", "O SOUTH", "O WEST", "S NORTH", "Z NORTH" -> new Cell(0, -1);
            case "I EAST", "S EAST" -> new Cell(-1, 0);
            case "I SOUTH" -> new Cell(0, 1);
            case "Z WEST" -> new Cell(1, 0);
            default -> new Cell(0, 0);
        };
    }
}
