package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.solver.ShapePart;
import org.jspecify.annotations.Nullable;

/**
 * A line of an opener that is partly built. It knows which moves carry the line on, and remembers what it has worked
 * out, so it belongs to one thread at a time.
 */
public final class Construction {
    private static final MovementLimit FREE = new MovementLimit.Free();

    /** A larger picture, which only a pasted shape can be, has too many orders to try. */
    private static final int MAX_CHECKED = 10;

    private final Board board;
    private final RowMap rows;
    private final List<BookPiece> left;
    private final MoveGenerators generators;

    /** Every order of the same pieces leads to the same construction, which all of one line's share through this map. */
    private final Map<List<BookPiece>, Construction> byPiecesLeft;

    private final Map<Piece, List<Option>> options = new EnumMap<>(Piece.class);
    private @Nullable Boolean bagCanBeFinished;

    Construction(Board board, RowMap rows, List<BookPiece> left, MoveGenerators generators) {
        this(board, rows, left, generators, new HashMap<>());
    }

    private Construction(
            Board board,
            RowMap rows,
            List<BookPiece> left,
            MoveGenerators generators,
            Map<List<BookPiece>, Construction> byPiecesLeft) {
        this.board = board;
        this.rows = rows;
        this.left = List.copyOf(left);
        this.generators = generators;
        this.byPiecesLeft = byPiecesLeft;
    }

    /** A move of the book, without a hold, the piece of the line that it places, and what is left to build after it. */
    public record Option(Move move, BookPiece placed, Construction next) {}

    /** Some pieces that are yet to be built on a board. */
    public static Construction of(Board board, List<BookPiece> pieces, MoveGenerators generators) {
        return new Construction(board, RowMap.START, pieces, generators);
    }

    public Board board() {
        return board;
    }

    /** The pieces that are still to be placed, bag by bag. */
    public List<BookPiece> left() {
        return left;
    }

    /** Whether a piece belongs to the earliest bag that is unfinished. */
    public boolean isDue(BookPiece piece) {
        return !left.isEmpty() && piece.bag() == left.get(0).bag();
    }

    /** Returns where a piece of the line lies on the board as it is now. */
    public ShapePart onBoard(BookPiece piece) {
        return rows.toBoard(piece.part());
    }

    /** Returns the places in the line that a piece can reach now. A T-spin counts only once it clears its lines. */
    public List<Option> options(Piece piece) {
        return options.computeIfAbsent(piece, this::findOptions);
    }

    /**
     * Whether the earliest unfinished bag can be completed, if its pieces come in a suitable order. This is taken for
     * granted while many of them are left.
     */
    public boolean canFinishBag() {
        if (bagCanBeFinished == null) {
            bagCanBeFinished = left.isEmpty()
                    || left.stream().filter(this::isDue).count() > MAX_CHECKED
                    || Piece.ALL.stream()
                            .flatMap(piece -> options(piece).stream())
                            .filter(option -> isDue(option.placed))
                            .anyMatch(option -> !option.next.isDue(option.placed) || option.next.canFinishBag());
        }
        return bagCanBeFinished;
    }

    private List<Option> findOptions(Piece piece) {
        List<BookPiece> places =
                left.stream().filter(wanted -> wanted.part().piece() == piece).toList();
        if (places.isEmpty()) {
            return List.of();
        }
        List<Option> found = new ArrayList<>();
        for (Move move : generators.moves(board, generators.rules().rotation().spawnShape(piece), null, FREE, false)) {
            for (BookPiece wanted : places) {
                if (rows.covers(move.placement(), wanted.part())) {
                    place(wanted, move).ifPresent(found::add);
                }
            }
        }
        return List.copyOf(found);
    }

    private Optional<Option> place(BookPiece wanted, Move move) {
        Lock lock = Lock.of(generators.rules(), board, move, ComboState.NONE, 0);
        if (!wanted.accepts(lock.clear())) {
            return Optional.empty();
        }
        Construction next = byPiecesLeft.computeIfAbsent(
                left.stream().filter(piece -> !piece.equals(wanted)).toList(),
                rest -> new Construction(
                        lock.board(), rows.afterClearing(lock.filled()), rest, generators, byPiecesLeft));
        return Optional.of(new Option(move, wanted, next));
    }
}
