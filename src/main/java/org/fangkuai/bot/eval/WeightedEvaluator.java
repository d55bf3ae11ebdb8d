package org.fangkuai.bot.eval;

import org.fangkuai.board.Piece;
import org.fangkuai.movegen.MoveCode;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.movegen.MovementLimit;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.Scoring;
import org.fangkuai.rules.Spin;

/** Adds up {@link Feature}s by their {@link Weights}. */
final class WeightedEvaluator implements Evaluator {
    /** A number of pieces well above what the longest race takes. */
    private static final int LONGEST_RACE = 4000;

    private static final int MAX_EXPLORATION = 90;

    private final MoveGenerators generators;
    private final Scoring scoring;
    private final float[] weights;
    private final BoardFeatures board;

    WeightedEvaluator(MoveGenerators generators, Weights given) {
        this.generators = generators;
        scoring = generators.rules().scoring();
        weights = given.toArray();
        board = new BoardFeatures(generators, given);
    }

    @Override
    public float reward(SearchState after, int move) {
        Spin spin = MoveCode.spin(move);
        boolean isT = generators.piece(MoveCode.kind(move)) == Piece.T;
        boolean wastesT = isT && (spin != Spin.FULL || after.lines < 2);
        float reward = weight(Feature.PIECE) + (wastesT ? weight(Feature.WASTED_T) : 0);
        if (after.lines == 0) {
            return reward;
        }
        boolean finishes = after.goalReached && after.linesLeft + after.lines > 0;
        // The spin of another piece is worth its lines, and the back-to-back that it keeps.
        return reward
                + clear(after, isT ? spin : Spin.NONE)
                + (finishes ? weight(Feature.FINISH) * (LONGEST_RACE - after.taken) : 0);
    }

    @Override
    public float value(SearchState at) {
        return board.evaluate(at);
    }

    @Override
    public int exploration() {
        return Math.min(MAX_EXPLORATION, Math.round(weight(Feature.EXPLORATION)));
    }

    @Override
    public boolean isWon(SearchState after) {
        return after.goalReached && weight(Feature.FINISH) != 0;
    }

    @Override
    public void setMovement(MovementLimit movement) {
        board.setMovement(movement);
    }

    private float clear(SearchState after, Spin spin) {
        if (after.perfectClear && weight(Feature.PERFECT_CLEAR) != 0) {
            return weight(Feature.PERFECT_CLEAR);
        }
        float reward = weight(Feature.GARBAGE_CLEARED) * after.garbageLines
                + switch (spin) {
                    case NONE -> weights[Feature.CLEAR_1.ordinal() + Math.min(4, after.lines) - 1];
                    case MINI -> weight(Feature.MINI_CLEAR);
                    case FULL -> weights[Feature.SPIN_1.ordinal() + Math.min(3, after.lines) - 1];
                };
        int comboAttack =
                scoring.attack(new LineClear(after.lines, spin, false, after.combo - 1, after.backToBackClear))
                        - scoring.attack(new LineClear(after.lines, spin, false, 0, after.backToBackClear));
        return reward
                + weight(Feature.COMBO) * comboAttack
                + (after.backToBackClear ? weight(Feature.BACK_TO_BACK_CLEAR) : 0);
    }

    private float weight(Feature feature) {
        return weights[feature.ordinal()];
    }
}
