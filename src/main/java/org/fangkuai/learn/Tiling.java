package org.fangkuai.learn;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.fangkuai.board.Block;
import org.fangkuai.board.Board;
import org.fangkuai.board.Cell;
import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;

/** SplitsCard the coloured cells of a picture into the pieces of their colours. A full row may run through a piece. */
final class Tiling {
    /** A large area of one colour can be tried in more ways than anyone would wait for. */
    private static final int MAX_TRIES = 5_000;

    private final Board picture;
    private int tries;

    private Tiling(Board picture) {
        this.picture = picture;
    }

    /** The cells are sorted. */
    static Optional<List<OpenerShape.Part>> of(Board picture, List<Cell> cells) {
        return new Tiling(picture).cover(cells);
    }

    private Optional<List<OpenerShape.Part>> cover(List<Cell> cells) {
        if (cells.isEmpty()) {
            return Optional.of(List.of());
        }
        Piece piece = pieceAt(cells.get(0)).orElseThrow();
        List<List<Cell>> figures = Stream.of(Orientation.values())
                .map(facing -> Cell.normalise(piece.facing(facing).cells()))
                .distinct()
                .flatMap(outline ->
                        laid(outline, cells.get(0).plus(-outline.get(0).x(), 0)))
                .filter(figure -> cells.containsAll(figure)
                        && figure.stream().allMatch(cell -> pieceAt(cell).equals(Optional.of(piece))))
                .toList();
        for (int index = 0; index < figures.size() && tries++ < MAX_TRIES; index++) {
            List<Cell> figure = figures.get(index);
            Optional<List<OpenerShape.Part>> rest =
                    cover(cells.stream().filter(cell -> !figure.contains(cell)).toList());
            if (rest.isPresent()) {
                return Optional.of(Stream.concat(Stream.of(new OpenerShape.Part(piece, figure)), rest.get().stream())
                        .toList());
            }
        }
        return Optional.empty();
    }

    /** The ways to lay an outline with its corner in a cell: each of its rows on the next, or beyond some full ones. */
    private Stream<List<Cell>> laid(List<Cell> outline, Cell corner) {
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
                .flatMap(y -> laid(higher, new Cell(corner.x(), y)))
                .map(rest -> Stream.concat(lowest.stream(), rest.stream()).toList());
    }

    private Optional<Piece> pieceAt(Cell cell) {
        return picture.blockAt(cell).map(Block::piece);
    }
}
