package org.fangkuai.mode.builtin;

import org.fangkuai.engine.Goal;
import org.fangkuai.mode.HudSpec;
import org.fangkuai.mode.Mode;
import org.fangkuai.mode.ModeSpec;
import org.fangkuai.mode.OptionValues;
import org.fangkuai.mode.Ranking;
import org.fangkuai.rules.sets.RuleSetId;
import org.fangkuai.stats.Stat;

/** The Retro rules on a DOS screen. */
record RetroMode() implements Mode {
    @Override
    public String id() {
        return "retro";
    }

    @Override
    public ModeSpec spec(OptionValues choices) {
        HudSpec display = HudSpec.scoreAndLevel(HudSpec.Style.DOS, Stat.TIME);
        return new ModeSpec(RuleSetId.RETRO, RuleSetId.RETRO.defaultRules(), Goal.ENDLESS, Ranking.SCORE, display);
    }
}
