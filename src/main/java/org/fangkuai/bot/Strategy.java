package org.fangkuai.bot;

import org.fangkuai.bot.eval.Weights;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.Ranking;
import org.fangkuai.text.Names;

/** What the bot plays for. Each aim has its weights, in a file of its name. */
public enum Strategy {
    SURVIVAL,
    ATTACK,
    SPRINT,
    DIG,
    /** Points under the NES rules. */
    QUADS;

    /** Spins are played for wherever they score and the pieces do not fall at once. */
    public static Strategy of(ModeSpec spec) {
        if (spec.hasSplits()) {
            return SPRINT;
        }
        if (spec.ranking() == Ranking.FASTEST || spec.ranking() == Ranking.LONGEST) {
            return DIG;
        }
        if (spec.isConsole()) {
            return QUADS;
        }
        return spec.rules().scoring().hasSpins() ? ATTACK : SURVIVAL;
    }

    public Weights weights() {
        return Weights.named(Names.of(this));
    }
}
