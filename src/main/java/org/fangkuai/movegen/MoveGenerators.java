package org.fangkuai.movegen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.Button;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spin;
import org.jspecify.annotations.Nullable;

/**
 * Holds a move generator for each shape in which a piece can spawn. A shape's index in the rotation system is called
 * its kind.
 */
public final class MoveGenerators {
    public static final int NONE = -1;

    private static final MovementLimit FREE = new MovementLimit.Free();

    private final RuleSet rules;

    private final MoveGenerator[] generators;
    private final int[] found = new int[MoveGenerator.MAX_MOVES];

    /** Finds moves by shifts, soft drops and quarter turns, and by 180° rotations if the rules expect them. */
    public MoveGenerators(RuleSet rules, KickStyle style) {
        this(
                rules,
                style,
                rules.buttons().contains(Button.HALF)
                        && rules.rotation().kicks().expectsHalfTurns());
    }

    public MoveGenerators(RuleSet rules, KickStyle style, boolean halfTurns) {
        this.rules = rules;
        generators = IntStream.range(0, rules.rotation().shapes().size())
                .mapToObj(kind -> new MoveGenerator(rules, kind, style, halfTurns))
                .toArray(MoveGenerator[]::new);
    }

    public int of(@Nullable Shape shape) {
        return shape == null ? NONE : rules.rotation().shapes().indexOf(shape);
    }

    /** Returns a mask with a bit set for each shape's kind. */
    public int allOf(List<Shape> shapes) {
        return shapes.stream().mapToInt(shape -> 1 << of(shape)).sum();
    }

    public RuleSet rules() {
        return rules;
    }

    public Piece piece(int kind) {
        return generators[kind].tables.piece;
    }

    public PieceTables tables(int kind) {
        return generators[kind].tables;
    }

    public boolean canSpawn(int kind, long[] columns) {
        return generators[kind].canSpawn(columns);
    }

    /** Writes the {@link MoveCode}s of a piece from its spawn into an array, and returns how many there are. */
    public int list(int kind, long[] columns, MovementLimit movement, int[] moves) {
        generators[kind].explore(columns, movement);
        return generators[kind].list(columns, moves);
    }

    /** Whether a piece can get from its spawn to a resting place, given by its outline and its lower left corner. */
    public boolean reaches(int kind, long[] columns, int outline, int x, int y) {
        generators[kind].explore(columns, FREE);
        return (generators[kind].landings(outline * PieceTables.STRIDE + PieceTables.PAD + x) >>> y & 1) != 0;
    }

    MoveGenerator generator(int kind) {
        return generators[kind];
    }

    public Move move(int code, boolean hold) {
        return new Move(
                generators[MoveCode.kind(code)].tables.placement(MoveCode.slot(code), MoveCode.row(code)),
                MoveCode.spin(code),
                hold);
    }

    /** Whether a move locks its piece entirely above the visible rows, which loses the game. */
    public boolean locksOut(int code) {
        return MoveCode.row(code) >= rules.bounds().visibleRows();
    }

    /** Returns the {@link MoveCode} of a move, which must be playable in the position. */
    public int code(Move move, Position position) {
        int kind = of(
                move.hold()
                        ? position.alternative().orElseThrow()
                        : position.queue().get(0));
        return MoveCode.of(
                kind,
                generators[kind].tables.slot(move.placement()),
                move.placement().bottom(),
                move.spin());
    }

    /** Returns every move in a position, both for the current piece and for the piece that a hold brings in. */
    public List<Move> moves(Position position, MovementLimit movement) {
        Optional<Shape> first = position.queue().stream().findFirst();
        List<Move> moves = new ArrayList<>();
        first.ifPresent(shape -> moves.addAll(moves(position.board(), shape, null, movement, false)));
        position.alternative()
                .filter(other -> !first.equals(Optional.of(other)))
                .ifPresent(other -> moves.addAll(moves(position.board(), other, null, movement, true)));
        return moves;
    }

    /** Returns the moves of a piece that starts at {@code from}, or at its spawn if {@code from} is null. */
    public List<Move> moves(Board board, Shape shape, @Nullable Placement from, MovementLimit movement, boolean hold) {
        MoveGenerator generator = generators[of(shape)];
        long[] columns = Bitboard.of(board);
        if (from == null) {
            generator.explore(columns, movement);
        } else {
            generator.exploreFrom(columns, generator.tables.slot(from), from.bottom(), movement);
        }
        return Arrays.stream(found, 0, generator.list(columns, found))
                .mapToObj(code -> move(code, hold))
                .toList();
    }

    /** Returns the best spin with which a piece can clear lines at a placement. It is none if no line clears there. */
    public Spin bestSpin(Board board, Placement placement) {
        if (board.with(placement).fullRows() == 0) {
            return Spin.NONE;
        }
        return moves(board, rules.rotation().spawnShape(placement.piece()), null, FREE, false).stream()
                .filter(move -> move.covers(placement))
                .map(Move::spin)
                .findFirst()
                .orElse(Spin.NONE);
    }
}
