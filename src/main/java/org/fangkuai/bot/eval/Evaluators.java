package org.fangkuai.bot.eval;

import org.fangkuai.mode.Strategy;
import org.fangkuai.text.Names;

/** Which evaluator plays each strategy. */
public final class Evaluators {
    private Evaluators() {}

    public static Evaluator.Factory of(Strategy strategy) {
        return switch (strategy) {
            case COMBO -> ComboEvaluator::new;
            // The solver chooses the moves. This only orders them once no perfect clear is left.
            case PERFECT_CLEAR -> of(Strategy.SPRINT);
            default -> Weights.named(Names.of(strategy));
        };
    }
}
