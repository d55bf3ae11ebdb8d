package org.fangkuai.movegen;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Piece;
import org.fangkuai.rules.KickStyle;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Spawn;
import org.fangkuai.rules.sets.Modern;

/** Counts the ways to place some pieces in order, which tests the move generator and shows its speed. */
public final class Perft {
    public static final RuleSet RULES =
            Modern.atLevelOne().withSpawn(new Spawn(4, 19, /* stepsDown= */ false, /* needsRoom= */ true));

    private static final MovementLimit FREE = new MovementLimit.Free();

    private final MoveGenerator[] generators;
    private final long[][] boards;
    private final int[][] moves;

    private Perft(Board board, List<Piece> queue) {
        MoveGenerators moveGenerators = new MoveGenerators(RULES, KickStyle.SRS);
        generators = queue.stream()
                .map(piece -> moveGenerators.generator(
                        moveGenerators.of(RULES.rotation().spawnShape(piece))))
                .toArray(MoveGenerator[]::new);
        boards = new long[queue.size()][Board.WIDTH];
        boards[0] = Bitboard.of(board);
        moves = new int[queue.size()][MoveGenerator.MAX_MOVES];
    }

    public static long count(Board board, List<Piece> queue) {
        return queue.isEmpty() ? 1 : new Perft(board, queue).count(0);
    }

    private long count(int depth) {
        MoveGenerator generator = generators[depth];
        long[] columns = boards[depth];
        generator.explore(columns, FREE);
        if (depth == generators.length - 1) {
            return generator.count();
        }
        long[] next = boards[depth + 1];
        long ways = 0;
        for (int index = generator.list(columns, moves[depth]) - 1; index >= 0; index--) {
            int move = moves[depth][index];
            System.arraycopy(columns, 0, next, 0, Board.WIDTH);
            generator.tables.set(next, MoveCode.slot(move), MoveCode.row(move));
            long full = Bitboard.fullRows(next);
            if (full != 0) {
                Bitboard.remove(next, full);
            }
            ways += count(depth + 1);
        }
        return ways;
    }
}
