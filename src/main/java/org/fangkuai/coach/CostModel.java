package org.fangkuai.coach;

import org.fangkuai.bot.eval.Evaluator;
import org.fangkuai.bot.eval.Evaluators;
import org.fangkuai.bot.eval.LearnedGoal;
import org.fangkuai.bot.eval.Weights;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Strategy;
import org.fangkuai.replay.MoveStart;
import org.fangkuai.rules.LineClear;
import org.fangkuai.rules.RuleSet;

/**
 * How the values of a search become costs and grades under one goal. {@code bench.Calibration} measures the costs
 * against what follows in self-play.
 *
 * @param glance the share of a move's value that comes from the position right after it, and not from the best
 *     continuation. A person does not always find the continuation that repairs a poor position.
 * @param valuePerLoss the difference in value that makes a loss of 1 on the scale of the {@link Grade}s
 * @param costPerValue what a difference in value of 1 costs, at level 1 if the unit is points
 */
record CostModel(
        Evaluator.Factory evaluation, double glance, double valuePerLoss, Cost.Unit unit, double costPerValue) {
    /** A line that tops out has an arbitrarily low value, so no move loses more than this. */
    static final double MAX_LOSS = 8;

    static CostModel of(ModeSpec spec, Strategy goal) {
        boolean learned = LearnedGoal.suits(spec.rules());
        return switch (goal) {
            case ATTACK ->
                learned
                        ? new CostModel(LearnedGoal.attackIn(spec), 0.25, 1.8, Cost.Unit.ATTACK, 0.8)
                        : new CostModel(Evaluators.of(goal), 0.5, 4, Cost.Unit.ATTACK, 0.5);
            case SCORE ->
                learned
                        ? new CostModel(
                                LearnedGoal.SCORE, 0.5, 1.6, Cost.Unit.POINTS, 0.7 * LearnedGoal.POINTS_PER_UNIT)
                        : new CostModel(Evaluators.of(goal), 0.5, 4, Cost.Unit.POINTS, 180);
            case SPRINT, PERFECT_CLEAR -> new CostModel(Weights.named("steady"), 0.7, 0.68, Cost.Unit.PIECES, 2.5);
            case DIG -> new CostModel(Evaluators.of(goal), 0.35, 5.6, Cost.Unit.PIECES, 0.35);
            case QUADS -> new CostModel(Evaluators.of(goal), 0.3, 10.5, Cost.Unit.POINTS, 13);
            case SURVIVAL -> new CostModel(Weights.named("steady"), 0.5, 0.5, Cost.Unit.RISK, 2.4);
            case COMBO -> new CostModel(Evaluators.of(goal), 0, 1, Cost.Unit.COMBO, 1);
        };
    }

    boolean isLearned() {
        return evaluation instanceof LearnedGoal;
    }

    /**
     * The networks learnt from a bot that repairs a hole almost for nothing. For a person, covering cells costs this
     * much more, unless the overhang serves a spin or a perfect clear.
     */
    double valueOfAnOverhang() {
        return valuePerLoss * (evaluation == LearnedGoal.SCORE ? 0.8 : 0.6);
    }

    double loss(double valueDifference) {
        return Math.min(MAX_LOSS, valueDifference / valuePerLoss);
    }

    Cost cost(double loss, MoveStart move) {
        return new Cost(loss * valuePerLoss * costPerValue * (unit == Cost.Unit.POINTS ? levelFactor(move) : 1), unit);
    }

    /** How many times as much a line scores at this move's level as at level 1. */
    private static double levelFactor(MoveStart move) {
        RuleSet rules = move.position().rules();
        int level = move.counters().level(rules);
        LineClear single = LineClear.plain(1);
        return (double) rules.scoring().points(single, level, level)
                / Math.max(1, rules.scoring().points(single, 1, 1));
    }
}
