package org.fangkuai.bot.eval;

import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Strategy;
import org.fangkuai.text.Names;

/** Which evaluator plays each strategy. */
public final class Evaluators {
    private Evaluators() {}

    /** The learned evaluator where the game is like those that it learnt from, and otherwise the strategy's usual one. */
    public static Evaluator.Factory strongest(ModeSpec spec) {
        return spec.strategy() == Strategy.ATTACK && LearnedGoal.suits(spec.rules())
                ? LearnedGoal.attackIn(spec)
                : of(spec.strategy());
    }

    public static Evaluator.Factory of(Strategy strategy) {
        return switch (strategy) {
            case COMBO -> ComboEvaluator::new;
            // The solver chooses the moves. This only orders them once no perfect clear is left.
            case PERFECT_CLEAR -> of(Strategy.SPRINT);
            default -> Weights.named(Names.of(strategy));
        };
    }
}
