package org.fangkuai.solver;

import org.fangkuai.board.Orientation;
import org.fangkuai.board.Piece;
import org.fangkuai.movegen.MoveGenerators;

/** Decides whether a piece can be brought to a place under an overhang. It belongs to one thread. */
final class Reach {
    private final boolean softDrops;
    private final MoveGenerators generators;
    private final int[] kinds;

    Reach(SolverRules rules) {
        softDrops = rules.softDrops();
        generators = new MoveGenerators(rules.rules(), rules.kicks(), rules.halfTurns());
        kinds = Piece.ALL.stream()
                .mapToInt(piece -> generators.of(piece.facing(Orientation.NORTH)))
                .toArray();
    }

    boolean underOverhang(long[] columns, Outline outline, int x, int y) {
        return softDrops && generators.reaches(kinds[outline.piece().ordinal()], columns, outline.index(), x, y);
    }
}
