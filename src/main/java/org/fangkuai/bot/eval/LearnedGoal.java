package org.fangkuai.bot.eval;

import org.fangkuai.mode.ModeSpec;
import org.fangkuai.movegen.MoveGenerators;
import org.fangkuai.rules.RuleSet;
import org.fangkuai.text.Names;

/** What a {@link Network} has learnt to play for. Each has a {@code .network} resource of its name. */
public enum LearnedGoal implements Evaluator.Factory {
    /** Attack, against an opponent whose garbage makes a high stack dangerous. */
    VERSUS(14),
    /** Attack, with nobody attacking back. */
    ATTACK(17),
    SCORE(17);

    /** Points at level 1 are counted in this unit, which makes them about as large as rows of attack. */
    public static final int POINTS_PER_UNIT = 360;

    private static final int VISIBLE_ROWS = 20;

    /** At this height, the risk of topping out is worth one unit for each move. */
    final int riskyHeight;

    LearnedGoal(int riskyHeight) {
        this.riskyHeight = riskyHeight;
    }

    /** Whether the rules have the board, the hold, the bag and the spins that the networks were trained with. */
    public static boolean suits(RuleSet rules) {
        return rules.bounds().visibleRows() == VISIBLE_ROWS
                && rules.hasHold()
                && rules.randomiser().avoidsRepeats()
                && rules.scoring().hasSpins();
    }

    public static LearnedGoal attackIn(ModeSpec spec) {
        return spec.seats().hasOpponents() ? VERSUS : ATTACK;
    }

    @Override
    public Evaluator create(MoveGenerators generators) {
        return new LearnedEvaluator(generators, this, Network.named(Names.of(this)));
    }
}
