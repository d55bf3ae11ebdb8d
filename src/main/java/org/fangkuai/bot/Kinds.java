package org.fangkuai.bot;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.fangkuai.board.Placement;
import org.fangkuai.board.Shape;
import org.fangkuai.board.Well;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.jspecify.annotations.Nullable;

/** A move generator for each shape in which a piece can spawn. A shape's number is its kind. */
final class Kinds {
    static final int NONE = -1;

    final RuleSet rules;

    private final MoveGenerator[] generators;
    private final int[] found = new int[MoveGenerator.MOST_MOVES];

    Kinds(RuleSet rules, KickStyle style) {
        this.rules = rules;
        generators = IntStream.range(0, rules.rotation().shapes().size())
                .mapToObj(kind -> new MoveGenerator(rules, kind, style))
                .toArray(MoveGenerator[]::new);
    }

    int of(@Nullable Shape shape) {
        return shape == null ? NONE : rules.rotation().shapes().indexOf(shape);
    }

    /** A bit for each. */
    int allOf(List<Shape> shapes) {
        return shapes.stream().mapToInt(shape -> 1 << of(shape)).sum();
    }

    MoveGenerator generator(int kind) {
        return generators[kind];
    }

    Move move(int code, boolean hold) {
        return new Move(
                generators[MoveCode.kind(code)].geometry.placement(MoveCode.slot(code), MoveCode.row(code)),
                MoveCode.spin(code),
                hold);
    }

    /** Whether a move leaves its piece wholly out of sight, which loses. */
    boolean locksOut(int code) {
        return MoveCode.row(code) >= rules.bounds().visibleRows();
    }

    int code(Move move, Outlook outlook) {
        int kind = of(
                move.hold()
                        ? outlook.alternative().orElseThrow()
                        : outlook.queue().get(0));
        return MoveCode.of(
                kind,
                generators[kind].geometry.slot(move.placement()),
                move.placement().bottom(),
                move.spin());
    }

    /** Where a piece can lock, from where it is or else from its spawn. */
    List<Move> moves(Well well, Shape shape, @Nullable Placement from, Mobility mobility, boolean hold) {
        MoveGenerator generator = generators[of(shape)];
        long[] columns = Columns.of(well);
        if (from == null) {
            generator.explore(columns, mobility);
        } else {
            generator.exploreFrom(columns, generator.geometry.slot(from), from.bottom(), mobility);
        }
        return Arrays.stream(found, 0, generator.list(columns, found))
                .mapToObj(code -> move(code, hold))
                .toList();
    }
}
