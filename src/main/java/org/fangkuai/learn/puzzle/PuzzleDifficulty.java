package org.fangkuai.learn.puzzle;

import java.util.List;
import org.fangkuai.board.Board;
import org.fangkuai.board.Placement;
import org.fangkuai.learn.task.ClearSearch;
import org.fangkuai.learn.task.NaturalMoves;
import org.fangkuai.learn.task.TapKeys;
import org.fangkuai.position.Move;
import org.fangkuai.position.Position;
import org.fangkuai.rules.KickStyle;

/**
 * What makes a puzzle hard.
 *
 * @param moves the length of the shortest solution
 * @param rarity how many times the chance that random moves succeed has to be doubled to reach 1
 * @param surprise the sum of log2 of each setup move's rank among the natural moves; 0 if the natural moves work
 * @param needsHold whether no solution does without hold
 * @param tucks the moves of the solution that slide a piece under an overhang
 * @param spins the moves of the solution that rotate a piece into place
 * @param kicks those of the spins whose rotation needs a kick
 */
record PuzzleDifficulty(int moves, double rarity, double surprise, boolean needsHold, int tucks, int spins, int kicks) {
    private static final int BASE = 300;
    private static final int PER_SETUP_MOVE = 110;
    private static final int PER_RARITY = 22;
    private static final int PER_SURPRISE = 65;
    private static final int FOR_HOLD = 80;
    private static final int PER_TUCK = 50;
    private static final int PER_SPIN = 90;
    private static final int PER_KICK = 220;
    private static final int STEP = 10;

    /** The search must be complete, and the line one of its solutions that can be played with SRS. */
    static PuzzleDifficulty of(Position start, ClearSearch.Result search, NaturalMoves.Line line) {
        List<Move> moves = line.moves();
        int tucks = 0;
        int spins = 0;
        int kicks = 0;
        Position position = start;
        for (Move move : moves) {
            if (isCovered(position.board(), move.placement())) {
                List<Placement> path =
                        TapKeys.path(position, move, KickStyle.SRS).orElseThrow();
                int turn = lastRotation(path);
                boolean spin = turn > 0 && isCovered(position.board(), path.get(turn));
                tucks += spin ? 0 : 1;
                spins += spin ? 1 : 0;
                kicks += spin && isKick(path.get(turn - 1), path.get(turn)) ? 1 : 0;
            }
            position = position.play(move);
        }
        double surprise = line.ranks().stream()
                .limit(moves.size() - 1L)
                .mapToDouble(PuzzleDifficulty::log2)
                .sum();
        boolean needsHold =
                search.solutions().stream().allMatch(other -> other.stream().anyMatch(Move::hold));
        return new PuzzleDifficulty(moves.size(), -log2(search.chance()), surprise, needsHold, tucks, spins, kicks);
    }

    int rating() {
        double rating = BASE
                + PER_SETUP_MOVE * (moves - 1)
                + PER_RARITY * rarity
                + PER_SURPRISE * surprise
                + (needsHold ? FOR_HOLD : 0)
                + PER_TUCK * tucks
                + PER_SPIN * spins
                + PER_KICK * kicks;
        return (int) Math.round(rating / STEP) * STEP;
    }

    private static boolean isCovered(Board board, Placement piece) {
        return piece.cells().stream().anyMatch(cell -> board.heightOf(cell.x()) > cell.y());
    }

    /** Returns the index of the placement that the last rotation leads to, or 0 if there is no rotation. */
    private static int lastRotation(List<Placement> path) {
        int index = path.size() - 1;
        while (index > 0 && path.get(index).shape().equals(path.get(index - 1).shape())) {
            index--;
        }
        return index;
    }

    private static boolean isKick(Placement from, Placement to) {
        return from.x() != to.x() || from.y() != to.y();
    }

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
