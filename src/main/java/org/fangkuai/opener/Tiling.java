package org.fangkuai.opener;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.solver.ShapePart;

/** Splits the coloured cells of a picture into the pieces of their colours. A full row may run through a piece. */
final class Tiling {
    /** The search is limited, because a large area of one colour can be split in too many ways to try. */
    private static final int MAX_TRIES = 5_000;

    private static final List<List<List<Cell>>> OUTLINES = Piece.ALL.stream()
            .map(piece -> Stream.of(Orientation.values())
                    .map(facing -> Cell.normalise(piece.facing(facing).cells()))
                    .distinct()
                    .toList())
            .toList();

    private final Board picture;
    private int tries;

    private Tiling(Board picture) {
        this.picture = picture;
    }

    /** Returns the cells that have a piece's colour, sorted. */
    static List<Cell> colouredCells(Board picture) {
        return picture.cells().stream()
                .filter(cell -> picture.blockAt(cell).map(Block::piece).isPresent())
                .toList();
    }

    /** Splits the given cells, which must be sorted, into pieces. Returns empty if no split is found. */
    static Optional<List<ShapePart>> of(Board picture, List<Cell> cells) {
        return new Tiling(picture).cover(cells);
    }

    private Optional<List<ShapePart>> cover(List<Cell> cells) {
        if (cells.isEmpty()) {
            return Optional.of(List.of());
        }
        Piece piece = pieceAt(cells.get(0)).orElseThrow();
        List<List<Cell>> candidates = OUTLINES.get(piece.ordinal()).stream()
                .flatMap(outline ->
                        layouts(outline, cells.get(0).plus(-outline.get(0).x(), 0)))
                .filter(candidate -> cells.containsAll(candidate)
                        && candidate.stream().allMatch(cell -> pieceAt(cell).equals(Optional.of(piece))))
                .toList();
        for (int index = 0; index < candidates.size() && tries++ < MAX_TRIES; index++) {
            List<Cell> candidate = candidates.get(index);
            Optional<List<ShapePart>> rest = cover(
                    cells.stream().filter(cell -> !candidate.contains(cell)).toList());
            if (rest.isPresent()) {
                return Optional.of(Stream.concat(Stream.of(new ShapePart(piece, candidate)), rest.get().stream())
                        .toList());
            }
        }
        return Optional.empty();
    }

    /**
     * Returns the ways to lay an outline with its lower left corner at a cell. Each row of the outline lies directly
     * above the previous one, or is separated from it by full rows.
     */
    private Stream<List<Cell>> layouts(List<Cell> outline, Cell corner) {
        List<Cell> lowest = outline.stream()
                .filter(cell -> cell.y() == 0)
                .map(cell -> cell.plus(corner.x(), corner.y()))
                .toList();
        List<Cell> higher = outline.stream()
                .skip(lowest.size())
                .map(cell -> cell.plus(0, -1))
                .toList();
        if (higher.isEmpty()) {
            return Stream.of(lowest);
        }
        return IntStream.iterate(
                        corner.y() + 1,
                        y -> y < picture.height()
                                && (y == corner.y() + 1
                                        || picture.rows().get(y - 1).isFull()),
                        y -> y + 1)
                .boxed()
                .flatMap(y -> layouts(higher, new Cell(corner.x(), y)))
                .map(rest -> Stream.concat(lowest.stream(), rest.stream()).toList());
    }

    private Optional<Piece> pieceAt(Cell cell) {
        return picture.blockAt(cell).map(Block::piece);
    }
}
