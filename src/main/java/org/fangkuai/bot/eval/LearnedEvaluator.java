package org.fangkuai.bot.eval;

import org.fangkuai.movegen.Bitboard;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.rules.Scoring;

/**
 * Evaluates with a {@link Network} that has learnt by self-play. A move earns its attack or its points, less the risk of
 * the stack's height. The network estimates what the later moves will earn.
 */
public final class LearnedEvaluator implements Evaluator {
    private static final float DISCOUNT = 0.96f;

    /** About what a move earns on average. Taking it off keeps the values near 0. */
    private static final float USUAL_REWARD = 0.8f;

    /** The risk doubles with every so many rows, up to a limit. */
    private static final double DOUBLING_ROWS = 1.8;

    private static final double MAX_RISK = 8;
    private static final int EXPLORATION = 40;

    private final LearnedGoal goal;
    private final Network network;
    private final NetworkInputs inputs;
    private final RuleSet rules;
    private final float[] risks = new float[Long.SIZE];

    public LearnedEvaluator(MoveGenerators generators, LearnedGoal goal, Network network) {
        this.goal = goal;
        this.network = network;
        inputs = new NetworkInputs(generators);
        rules = generators.rules();
        for (int height = 0; height < risks.length; height++) {
            risks[height] = (float) Math.min(MAX_RISK, StrictMath.pow(2, (height - goal.riskyHeight) / DOUBLING_ROWS));
        }
    }

    @Override
    public float reward(SearchState after, int move) {
        long[] columns = after.columns;
        long middle = columns[3] | columns[4] | columns[5] | columns[6];
        long sides = columns[0] | columns[1] | columns[2] | columns[7] | columns[8] | columns[9];
        // Pieces spawn in the middle, so the sides may be two rows higher for the same risk.
        int height = Bitboard.height(middle | sides >>> 2) + after.incoming;
        return (after.lines == 0 ? 0 : earned(after.clear)) - USUAL_REWARD - risks[Math.min(height, risks.length - 1)];
    }

    @Override
    public float value(SearchState at) {
        return network.evaluate(inputs.on(), inputs.describe(at));
    }

    @Override
    public float discount() {
        return DISCOUNT;
    }

    @Override
    public void afterMove(SearchState after) {
        after.raiseGarbage(rules.garbage().maxPerLock());
    }

    @Override
    public int exploration() {
        return EXPLORATION;
    }

    private float earned(LineClear clear) {
        Scoring scoring = rules.scoring();
        // A charge counts as it is stored up. Otherwise breaking back-to-back to release it would look like a gain.
        return goal == LearnedGoal.SCORE
                ? (float) scoring.points(clear, 1, 1) / LearnedGoal.POINTS_PER_UNIT
                : scoring.attack(clear) + scoring.charge(clear.streakAfter()) - scoring.charge(clear.streakBefore());
    }
}
