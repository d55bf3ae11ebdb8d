package org.fangkuai.bot.eval;

import java.util.HashMap;
import java.util.Map;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.MoveGenerator;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;

/**
 * Plays for the longest combo, so a move that clears nothing loses. A position's value is the average number of clears
 * that would follow over the next few unknown pieces.
 */
final class ComboEvaluator implements Evaluator {
    private static final int PIECES_AHEAD = 4;
    private static final int EXPLORATION = 50;
    private static final int MAX_REMEMBERED = 100_000;

    /** The blocks left in the well during a combo lie in these lowest rows. The walls above them make no difference. */
    private static final int RESIDUE_ROWS = 6;

    private record Key(long residue, int held, int piecesAhead) {}

    private final MoveGenerators generators;
    private final int[] kinds;
    private final Map<Key, Float> remembered = new HashMap<>();
    private final int[][] moves = new int[PIECES_AHEAD + 1][MoveGenerator.MAX_MOVES];
    private final MovementLimit movement = new MovementLimit.Free();

    ComboEvaluator(MoveGenerators generators) {
        this.generators = generators;
        kinds = Piece.ALL.stream()
                .mapToInt(piece -> generators.of(generators.rules().rotation().spawnShape(piece)))
                .toArray();
    }

    @Override
    public float reward(SearchState after, int move) {
        return after.lines > 0 ? 1 : 0;
    }

    /**
     * Each move already earns a reward of 1, so the pieces taken are subtracted here. A sequence of moves then gains
     * nothing just by being longer.
     */
    @Override
    public float value(SearchState at) {
        if (remembered.size() > MAX_REMEMBERED) {
            remembered.clear();
        }
        // Most moves break the combo, and looking ahead from each of those would take seconds.
        return (isLost(at) ? 0 : expectedClears(at, PIECES_AHEAD)) - at.taken;
    }

    @Override
    public int exploration() {
        return EXPLORATION;
    }

    @Override
    public boolean isLost(SearchState after) {
        return after.lines == 0;
    }

    private float expectedClears(SearchState at, int piecesAhead) {
        if (piecesAhead == 0) {
            return 0;
        }
        Key key = new Key(residue(at), at.held, piecesAhead);
        Float known = remembered.get(key);
        if (known != null) {
            return known;
        }
        float sum = 0;
        for (int next : kinds) {
            float withHold = at.held == MoveGenerators.NONE ? 0 : best(at, at.held, next, piecesAhead);
            sum += Math.max(withHold, best(at, next, next, piecesAhead));
        }
        remembered.put(key, sum / kinds.length);
        return sum / kinds.length;
    }

    private float best(SearchState at, int kind, int next, int piecesAhead) {
        int[] found = moves[piecesAhead];
        SearchState after = new SearchState();
        float best = 0;
        for (int index = generators.list(kind, at.columns, movement, found) - 1; index >= 0; index--) {
            after.copy(at);
            after.play(generators, found[index], next);
            if (after.lines > 0) {
                best = Math.max(best, 1 + expectedClears(after, piecesAhead - 1));
            }
        }
        return best;
    }

    private static long residue(SearchState at) {
        long residue = 0;
        for (long column : at.columns) {
            residue = residue << RESIDUE_ROWS | (column & ((1L << RESIDUE_ROWS) - 1));
        }
        return residue;
    }
}
