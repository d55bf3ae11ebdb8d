package org.fangkuai.mode;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.BoardText;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;

/**
 * A small picture of a board, for the chooser and the help.
 *
 * @param piece a piece that is about to lock, and is not part of the board
 * @param fadedRows how many of the lowest rows are only faintly visible
 */
public record Illustration(Board board, Optional<Placement> piece, int fadedRows, Meter meter) {
    public static final Illustration EMPTY = of();

    /** The garbage meter beside the board: the rows that rise at the next lock, and those that still wait. */
    public record Meter(int rising, int waiting) {
        public static final Meter NONE = new Meter(0, 0);
    }

    /** Reads rows as {@link BoardText} does, except that lower-case letters are the cells of the piece. */
    public static Illustration of(String... rows) {
        Board stack = BoardText.parse(
                Stream.of(rows).map(row -> row.replaceAll("[a-z]", ".")).toList());
        Board loose = BoardText.parse(
                Stream.of(rows).map(row -> row.replaceAll("[A-Z]", ".")).toList());
        List<Cell> cells = loose.cells();
        Optional<Placement> piece = cells.stream()
                .findFirst()
                .flatMap(loose::blockAt)
                .map(Block::piece)
                .map(kind -> Shape.of(kind, cells).covering(cells));
        return new Illustration(stack, piece, 0, Meter.NONE);
    }

    public Illustration fading(int rows) {
        return new Illustration(board, piece, rows, meter);
    }

    public Illustration withMeter(int rising, int waiting) {
        return new Illustration(board, piece, fadedRows, new Meter(rising, waiting));
    }
}
