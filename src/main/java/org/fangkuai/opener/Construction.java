package org.fangkuai.opener;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.position.Lock;
import org.fangkuai.position.Move;
import org.fangkuai.rules.ComboState;
import org.fangkuai.rules.RuleSet;

/** A line of an opener that is partly built. It knows which moves carry the line on. */
public final class Construction {
    private static final MovementLimit FREE = new MovementLimit.Free();

    private final Board board;
    private final RowMap rows;
    private final List<BookPiece> left;

    Construction(Board board, RowMap rows, List<BookPiece> left) {
        this.board = board;
        this.rows = rows;
        this.left = List.copyOf(left);
    }

    /** A move of the book, without a hold, and what is left to build after it. */
    public record Option(Move move, Construction next) {}

    /** The line on an empty board. */
    public static Construction of(OpenerLine line) {
        return new Construction(Board.EMPTY, RowMap.START, line.pieces());
    }

    public Board board() {
        return board;
    }

    /** The pieces that are still to be placed, bag by bag. */
    public List<BookPiece> left() {
        return left;
    }

    /** Returns the places in the line that a piece can reach now. A T-spin counts only once it clears its lines. */
    public List<Option> options(Piece piece, MoveGenerators generators) {
        List<BookPiece> places =
                left.stream().filter(wanted -> wanted.part().piece() == piece).toList();
        if (places.isEmpty()) {
            return List.of();
        }
        RuleSet rules = generators.rules();
        List<Option> options = new ArrayList<>();
        for (Move move : generators.moves(board, rules.rotation().spawnShape(piece), null, FREE, false)) {
            for (BookPiece wanted : places) {
                if (rows.covers(move.placement(), wanted.part())) {
                    place(wanted, move, rules).ifPresent(options::add);
                }
            }
        }
        return options;
    }

    /** Whether the earliest unfinished bag can be completed, if its pieces come in a suitable order. */
    public boolean canFinishBag(MoveGenerators generators) {
        List<BookPiece> bag =
                left.stream().filter(piece -> piece.bag() == left.get(0).bag()).toList();
        return new Construction(board, rows, bag).canFinish(generators, new HashSet<>());
    }

    private boolean canFinish(MoveGenerators generators, Set<List<BookPiece>> tried) {
        if (left.isEmpty()) {
            return true;
        }
        return tried.add(left)
                && left.stream()
                        .map(piece -> piece.part().piece())
                        .distinct()
                        .anyMatch(piece -> options(piece, generators).stream()
                                .anyMatch(option -> option.next().canFinish(generators, tried)));
    }

    private Optional<Option> place(BookPiece wanted, Move move, RuleSet rules) {
        Lock lock = Lock.of(rules, board, move, ComboState.NONE, 0);
        if (!wanted.accepts(lock.clear())) {
            return Optional.empty();
        }
        List<BookPiece> rest =
                left.stream().filter(piece -> !piece.equals(wanted)).toList();
        return Optional.of(new Option(move, new Construction(lock.board(), rows.afterClearing(lock.filled()), rest)));
    }
}
