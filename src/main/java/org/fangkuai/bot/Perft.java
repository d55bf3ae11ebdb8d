package org.fangkuai.bot;

import java.util.List;
import org.fangkuai.board.Piece;
import org.fangkuai.board.Well;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.Modern;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spawn;

/** Counts the ways to place some pieces in order, which tests the move generator and shows its speed. */
public final class Perft {
    public static final RuleSet RULES =
            Modern.atLevelOne().withSpawn(new Spawn(4, 19, /* stepsDown= */ false, /* needsRoom= */ true));

    private static final Mobility FREE = new Mobility.Free();

    private final MoveGenerator[] generators;
    private final long[][] wells;
    private final int[][] moves;

    private Perft(Well well, List<Piece> queue) {
        Kinds kinds = new Kinds(RULES, KickStyle.SRS);
        generators = queue.stream()
                .map(piece -> kinds.generator(kinds.of(RULES.rotation().spawnShape(piece))))
                .toArray(MoveGenerator[]::new);
        wells = new long[queue.size()][Well.WIDTH];
        wells[0] = Columns.of(well);
        moves = new int[queue.size()][MoveGenerator.MOST_MOVES];
    }

    public static long count(Well well, List<Piece> queue) {
        return queue.isEmpty() ? 1 : new Perft(well, queue).count(0);
    }

    private long count(int depth) {
        MoveGenerator generator = generators[depth];
        long[] columns = wells[depth];
        generator.explore(columns, FREE);
        if (depth == generators.length - 1) {
            return generator.count();
        }
        long[] next = wells[depth + 1];
        long ways = 0;
        for (int index = generator.list(columns, moves[depth]) - 1; index >= 0; index--) {
            int move = moves[depth][index];
            System.arraycopy(columns, 0, next, 0, Well.WIDTH);
            generator.geometry.set(next, MoveCode.slot(move), MoveCode.row(move));
            long full = Columns.fullRows(next);
            if (full != 0) {
                Columns.remove(next, full);
            }
            ways += count(depth + 1);
        }
        return ways;
    }
}
