package org.fangkuai.bot.eval;

import org.fangkuai.mode.Strategy;
import org.fangkuai.text.Names;

/** Which evaluator plays each strategy. */
public final class Evaluators {
    private Evaluators() {}

    public static Evaluator.Factory of(Strategy strategy) {
        return strategy == Strategy.COMBO ? ComboEvaluator::new : Weights.named(Names.of(strategy));
    }
}
