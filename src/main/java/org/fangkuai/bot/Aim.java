package org.fangkuai.bot;

import org.fangkuai.mode.Objective;
import org.fangkuai.mode.Plan;
import org.fangkuai.text.Names;

/** What the bot plays for. Each aim has its weights, in a file of its name. */
public enum Aim {
    SURVIVAL,
    ATTACK,
    SPRINT,
    DIG,
    /** Points under the NES rules. */
    FOURS;

    /** Spins are played for wherever they score and the pieces do not fall at once. */
    public static Aim of(Plan plan) {
        if (plan.hasSplits()) {
            return SPRINT;
        }
        if (plan.objective() == Objective.FASTEST || plan.objective() == Objective.LONGEST) {
            return DIG;
        }
        if (plan.isConsole()) {
            return FOURS;
        }
        return plan.rules().scoring().hasSpins() ? ATTACK : SURVIVAL;
    }

    public Weights weights() {
        return Weights.named(Names.of(this));
    }
}
